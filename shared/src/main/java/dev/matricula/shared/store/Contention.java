package dev.matricula.shared.store;

import java.util.List;

/** The store turned a call down, and nothing was written. Trying again may succeed. */
public final class Contention extends RuntimeException {
  private final List<Key> stale;

  /** With no stale keys, the cause was an overlapping transaction or a throttle. */
  public Contention(List<Key> stale) {
    super(stale.isEmpty() ? "conflict or throttle" : "stale version", null, false, false);
    this.stale = stale;
  }

  /** The items that did not have the expected version. */
  public List<Key> stale() {
    return stale;
  }
}
