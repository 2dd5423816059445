/** A worked example of the school's side of an integration. */
@NullMarked
package dev.matricula.local.example;

import org.jspecify.annotations.NullMarked;
