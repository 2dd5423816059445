/** Values that every context uses: money, addresses, refusals. */
@NullMarked
package dev.matricula.shared.kernel;

import org.jspecify.annotations.NullMarked;
