/** Certificates: issuing them once, and showing them to anyone who has the number. */
@NullMarked
package dev.matricula.certification;

import org.jspecify.annotations.NullMarked;
