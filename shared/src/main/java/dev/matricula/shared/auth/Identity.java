package dev.matricula.shared.auth;

/** Turns a bearer token into a caller, or refuses it. */
public interface Identity {
  Caller verify(String token);
}
