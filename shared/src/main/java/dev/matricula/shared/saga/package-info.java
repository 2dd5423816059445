/** The commands that the saga carries from enrollment to payments. They name nobody. */
@NullMarked
package dev.matricula.shared.saga;

import org.jspecify.annotations.NullMarked;
