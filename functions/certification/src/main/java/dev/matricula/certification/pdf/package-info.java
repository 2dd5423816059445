/** Setting a certificate as a PDF, in any script. */
@NullMarked
package dev.matricula.certification.pdf;

import org.jspecify.annotations.NullMarked;
