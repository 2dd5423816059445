/** Mail to students, and webhooks to the school's other systems. */
@NullMarked
package dev.matricula.notifications;

import org.jspecify.annotations.NullMarked;
