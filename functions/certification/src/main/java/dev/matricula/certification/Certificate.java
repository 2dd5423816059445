package dev.matricula.certification;

import dev.matricula.shared.events.AccessFacts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Student;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Proof that a student completed a cohort. The name is frozen at issue; only staff can correct it.
 * Revoking and erasing are final.
 *
 * @param name absent if the student never gave one, or was erased
 * @param reason why it was revoked: a note for staff, never shown in public
 */
public record Certificate(
    String number,
    long revision,
    EnrollmentId enrollmentId,
    CohortId cohortId,
    String cohortTitle,
    ZoneId timeZone,
    @Nullable String name,
    Instant issuedAt,
    Status status,
    @Nullable String reason) {
  public enum Status {
    VALID,
    REVOKED,
    ERASED
  }

  /** Crockford's digits, which cannot be mistaken for each other on paper. */
  private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  /** The number has 100 random bits. */
  static Certificate issue(AccessFacts graduate, String randomHex, Instant now) {
    BigInteger bits = new BigInteger(randomHex, 16);
    StringBuilder number = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      number
          .append(i > 0 && i % 5 == 0 ? "-" : "")
          .append(DIGITS.charAt(bits.shiftRight(5 * i).intValue() & 31));
    }
    Student student = graduate.student();
    return new Certificate(
        number.toString(),
        1,
        graduate.enrollmentId(),
        graduate.cohortId(),
        graduate.cohortTitle(),
        graduate.timeZone(),
        student == null ? null : student.name(),
        now,
        student == null ? Status.ERASED : Status.VALID,
        null);
  }

  Certificate revoke(String why) {
    return status == Status.VALID ? next(revision + 1, name, Status.REVOKED, why) : this;
  }

  void requireValid() {
    if (status != Status.VALID) {
      throw Refusal.conflict(
          "certificate_not_valid", "The certificate is " + Json.word(status) + ".");
    }
  }

  Certificate rename(String corrected) {
    requireValid();
    return corrected.equals(name) ? this : next(revision + 1, corrected, status, null);
  }

  /** The reason goes too, as staff may have named the student in it. */
  Certificate erase() {
    return next(revision, null, Status.ERASED, null);
  }

  private Certificate next(
      long nextRevision,
      @Nullable String nextName,
      Status nextStatus,
      @Nullable String nextReason) {
    return new Certificate(
        number,
        nextRevision,
        enrollmentId,
        cohortId,
        cohortTitle,
        timeZone,
        nextName,
        issuedAt,
        nextStatus,
        nextReason);
  }
}
