/** The rules of invoices and money. No provider's word or format comes this far. */
@NullMarked
package dev.matricula.payments.domain;

import org.jspecify.annotations.NullMarked;
