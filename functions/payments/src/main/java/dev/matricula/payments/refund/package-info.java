/** Deciding and sending refunds. */
@NullMarked
package dev.matricula.payments.refund;

import org.jspecify.annotations.NullMarked;
