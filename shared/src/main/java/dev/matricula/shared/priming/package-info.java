/** Doing a first request's slow work before SnapStart takes its snapshot. */
@NullMarked
package dev.matricula.shared.priming;

import org.jspecify.annotations.NullMarked;
