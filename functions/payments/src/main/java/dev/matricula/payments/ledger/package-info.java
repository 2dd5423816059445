/** Storing a ledger, with its events and the school's book. */
@NullMarked
package dev.matricula.payments.ledger;

import org.jspecify.annotations.NullMarked;
