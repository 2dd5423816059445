/** Never deployed: the commands behind the launcher. */
@NullMarked
package dev.matricula.local;

import org.jspecify.annotations.NullMarked;
