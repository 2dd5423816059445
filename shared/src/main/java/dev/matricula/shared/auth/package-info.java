/** Who is calling: tokens, their claims and roles. */
@NullMarked
package dev.matricula.shared.auth;

import org.jspecify.annotations.NullMarked;
