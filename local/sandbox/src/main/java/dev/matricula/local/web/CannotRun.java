package dev.matricula.local.web;

/** A problem with this machine that one line explains. */
public final class CannotRun extends RuntimeException {
  public CannotRun(String message) {
    super(message);
  }
}
