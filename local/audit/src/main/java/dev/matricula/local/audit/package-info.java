/** The promises as checks over stored state, for the simulation and for a running stack alike. */
@NullMarked
package dev.matricula.local.audit;

import org.jspecify.annotations.NullMarked;
