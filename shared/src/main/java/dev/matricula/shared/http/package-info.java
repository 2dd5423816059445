/** The HTTP edge: tokens, roles, limits, problems, idempotency keys, paging and CORS. */
@NullMarked
package dev.matricula.shared.http;

import org.jspecify.annotations.NullMarked;
