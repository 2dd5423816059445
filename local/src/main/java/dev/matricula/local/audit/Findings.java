package dev.matricula.local.audit;

import java.util.LinkedHashSet;
import java.util.Set;

/** The breaches that some checks have found, each with the number of its promise. */
public final class Findings {
  private final Set<String> breaches = new LinkedHashSet<>();

  /** The subject is a cohort, an enrollment or a certificate: an id, never a name. */
  public void require(boolean holds, int promise, Object subject, String otherwise) {
    if (!holds) {
      add("promise " + promise, subject, otherwise);
    }
  }

  public void requireEqual(
      Object actual, Object expected, int promise, Object subject, String what) {
    if (!actual.equals(expected)) {
      add("promise " + promise, subject, what + " is " + actual + " but should be " + expected);
    }
  }

  public void add(String rule, Object subject, String problem) {
    breaches.add(rule + ": " + subject + ": " + problem);
  }

  public Set<String> breaches() {
    return breaches;
  }
}
