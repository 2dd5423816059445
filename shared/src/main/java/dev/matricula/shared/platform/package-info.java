/** What a function runs on: settings, time, chance, logs and the ports to the outside. */
@NullMarked
package dev.matricula.shared.platform;

import org.jspecify.annotations.NullMarked;
