/** Webhooks to the school's systems. */
@NullMarked
package dev.matricula.notifications.webhooks;

import org.jspecify.annotations.NullMarked;
