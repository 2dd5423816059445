/** How aggregates become items, and domain events become public ones. */
@NullMarked
package dev.matricula.enrollment.store;

import org.jspecify.annotations.NullMarked;
