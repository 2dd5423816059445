/** Learning's events. */
@NullMarked
package dev.matricula.contracts.learning;

import org.jspecify.annotations.NullMarked;
