/** Records to and from snake_case JSON, with errors that name the field at fault. */
@NullMarked
package dev.matricula.shared.json;

import org.jspecify.annotations.NullMarked;
