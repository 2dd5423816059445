/** Runs template.yaml on a local emulator of AWS, with the handlers hosted in this JVM. */
@NullMarked
package dev.matricula.local.stack;

import org.jspecify.annotations.NullMarked;
