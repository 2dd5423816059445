package dev.matricula.shared.http;

/** Turns a bearer token into a caller, or refuses it. */
public interface Identity {
  Caller verify(String token);
}
