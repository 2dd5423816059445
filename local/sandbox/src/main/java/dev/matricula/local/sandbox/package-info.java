/** Stand-ins for the outside world: an OIDC issuer, payment providers and a mailbox. */
@NullMarked
package dev.matricula.local.sandbox;

import org.jspecify.annotations.NullMarked;
