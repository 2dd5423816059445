/** Invoices, payments and refunds. Start at PaymentsContext. */
@NullMarked
package dev.matricula.payments;

import org.jspecify.annotations.NullMarked;
