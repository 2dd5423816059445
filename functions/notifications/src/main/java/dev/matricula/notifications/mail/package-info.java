/** Mail to students. */
@NullMarked
package dev.matricula.notifications.mail;

import org.jspecify.annotations.NullMarked;
