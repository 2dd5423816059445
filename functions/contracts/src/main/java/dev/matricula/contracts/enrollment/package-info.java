/** Enrollment's ids and events. */
@NullMarked
package dev.matricula.contracts.enrollment;

import org.jspecify.annotations.NullMarked;
