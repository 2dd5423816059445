/** The handlers and their wiring: parse, call one action, reply. */
@NullMarked
package dev.matricula.payments.lambda;

import org.jspecify.annotations.NullMarked;
