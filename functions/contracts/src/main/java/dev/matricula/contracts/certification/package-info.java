/** Certification's events. */
@NullMarked
package dev.matricula.contracts.certification;

import org.jspecify.annotations.NullMarked;
