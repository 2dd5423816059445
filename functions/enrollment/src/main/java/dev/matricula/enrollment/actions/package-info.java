/** What the enrollment context can do: one class for each use case. */
@NullMarked
package dev.matricula.enrollment.actions;

import org.jspecify.annotations.NullMarked;
