/** What the payments context can do: one class for each use case. */
@NullMarked
package dev.matricula.payments.actions;

import org.jspecify.annotations.NullMarked;
