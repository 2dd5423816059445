package dev.matricula.local.audit;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The breaches that some checks have found, each with the number of its promise. */
public final class Findings {
  /** From the check and its subject to the words, which may hold figures that change. */
  private final Map<String, String> breaches = new LinkedHashMap<>();

  /** The subject is a cohort, an enrollment or a certificate: an id, never a name. */
  public void require(boolean holds, int promise, Object subject, String otherwise) {
    if (!holds) {
      add(promise, subject, otherwise);
    }
  }

  public void requireEqual(
      Object actual, Object expected, int promise, Object subject, String what) {
    if (!actual.equals(expected)) {
      String check = "promise " + promise + ": " + subject + ": " + what;
      breaches.put(check, check + " is " + actual + " but should be " + expected);
    }
  }

  public void add(int promise, Object subject, String problem) {
    add("promise " + promise, subject, problem);
  }

  public void add(String rule, Object subject, String problem) {
    String breach = rule + ": " + subject + ": " + problem;
    breaches.put(breach, breach);
  }

  public Set<String> breaches() {
    return new LinkedHashSet<>(breaches.values());
  }

  /** Forgets each breach whose check passed in that earlier look. */
  public void keepThoseAlsoIn(Findings earlier) {
    breaches.keySet().retainAll(earlier.breaches.keySet());
  }
}
