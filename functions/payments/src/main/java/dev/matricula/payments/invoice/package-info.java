/** Issuing and closing invoices. */
@NullMarked
package dev.matricula.payments.invoice;

import org.jspecify.annotations.NullMarked;
