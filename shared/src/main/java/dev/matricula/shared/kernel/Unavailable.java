package dev.matricula.shared.kernel;

/** Something that we depend on cannot answer now. The message is ours, so it is safe to log. */
public final class Unavailable extends RuntimeException {
  public Unavailable(String message) {
    super(message);
  }

  public Unavailable(String message, Throwable cause) {
    super(message, cause);
  }
}
