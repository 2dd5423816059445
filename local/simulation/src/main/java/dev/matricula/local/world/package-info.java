/** The real handlers, wired as template.yaml says, on in-memory services and a virtual clock. */
@NullMarked
package dev.matricula.local.world;

import org.jspecify.annotations.NullMarked;
