/** Payments' events, and the order that it takes from the saga. */
@NullMarked
package dev.matricula.contracts.payments;

import org.jspecify.annotations.NullMarked;
