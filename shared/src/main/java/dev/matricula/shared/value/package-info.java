/** Values that cannot be built wrong, and the refusal that says why. */
@NullMarked
package dev.matricula.shared.value;

import org.jspecify.annotations.NullMarked;
