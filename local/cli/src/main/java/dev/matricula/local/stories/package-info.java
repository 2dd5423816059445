/** The stories that the demo prints and the tests assert, played over HTTP on a running stack. */
@NullMarked
package dev.matricula.local.stories;

import org.jspecify.annotations.NullMarked;
