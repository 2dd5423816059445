/** HTTP for the local tools, the same over a socket and in memory. */
@NullMarked
package dev.matricula.local.web;

import org.jspecify.annotations.NullMarked;
