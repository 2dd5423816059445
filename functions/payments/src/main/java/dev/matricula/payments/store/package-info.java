/** How ledgers become items, events and lines in the school's book. */
@NullMarked
package dev.matricula.payments.store;

import org.jspecify.annotations.NullMarked;
