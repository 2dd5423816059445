/** The pay page, and the checkouts that it leads to. */
@NullMarked
package dev.matricula.payments.checkout;

import org.jspecify.annotations.NullMarked;
