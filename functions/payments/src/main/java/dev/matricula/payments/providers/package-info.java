/** The anti-corruption layer: one port, and an adapter for each provider's words and formats. */
@NullMarked
package dev.matricula.payments.providers;

import org.jspecify.annotations.NullMarked;
