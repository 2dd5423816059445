/**
 * A plain model of what each student and buyer must end with. It uses none of the contexts' code.
 * From the system it takes the order in which races fell out, and what each ledger has heard.
 */
@NullMarked
package dev.matricula.local.simulation.oracle;

import org.jspecify.annotations.NullMarked;
