/** Hearing of payments from providers and from staff. */
@NullMarked
package dev.matricula.payments.payment;

import org.jspecify.annotations.NullMarked;
