/** What each route and consumer asks of AWS, and what that costs. */
@NullMarked
package dev.matricula.bench.calls;

import org.jspecify.annotations.NullMarked;
