/** The unit of work: state, outbox and inbox in one transaction. */
@NullMarked
package dev.matricula.shared.unitofwork;

import org.jspecify.annotations.NullMarked;
