/** The launcher's commands. */
@NullMarked
package dev.matricula.local.cli;

import org.jspecify.annotations.NullMarked;
