/** All that contexts know of each other: a package for each producer. */
@NullMarked
package dev.matricula.contracts;

import org.jspecify.annotations.NullMarked;
