package dev.matricula.shared.http;

/** Who may call a route. */
public enum Access {
  PUBLIC,
  /** Needs no token; the route checks a provider's signature. */
  SIGNATURE,
  /** Students and staff; the route shows a student only their own things. */
  OWN,
  STAFF,
  /** Staff, or a machine with the lms role, which may do nothing else. */
  LMS;

  boolean needsToken() {
    return this != PUBLIC && this != SIGNATURE;
  }

  boolean admits(Caller caller) {
    return caller.isStaff() || this == (caller.isLms() ? LMS : OWN);
  }
}
