/** What is done alike to an enrollment and to an order. */
@NullMarked
package dev.matricula.enrollment.booking;

import org.jspecify.annotations.NullMarked;
