/** Events about the system itself. */
@NullMarked
package dev.matricula.contracts.operations;

import org.jspecify.annotations.NullMarked;
