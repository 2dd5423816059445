/** Serves the console: static files that call the public API. */
@NullMarked
package dev.matricula.console;

import org.jspecify.annotations.NullMarked;
