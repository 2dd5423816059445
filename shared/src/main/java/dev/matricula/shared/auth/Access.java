package dev.matricula.shared.auth;

/** Who may call a route. */
public enum Access {
  PUBLIC,
  /** Needs no token; the route checks a provider's signature. */
  SIGNATURE,
  /** Students and staff; a student reaches only their own things. */
  OWN,
  STAFF,
  /** Staff, or a machine with the lms role, which may do nothing else. */
  LMS;

  public boolean needsToken() {
    return this != PUBLIC && this != SIGNATURE;
  }

  public boolean admits(Caller caller) {
    return caller.isStaff() || this == (caller.isLms() ? LMS : OWN);
  }
}
