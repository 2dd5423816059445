package dev.matricula.certification;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proof that a student completed a cohort. It waits for a name if they have given none. The name is
 * then frozen; only staff can correct it. Erasing is final, and so is revoking by staff.
 *
 * @param name absent while it waits for one, and once erased
 * @param reason why staff revoked it: a note, never shown in public
 * @param earnedBy the person's enrollments that completed the cohort and were not refunded for it
 * @param unasked release 1.0.0 issued it with no name, and nobody has been asked for one yet
 */
@RecordBuilder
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
    @Nullable String reason,
    List<EnrollmentId> earnedBy,
    @Nullable Boolean unasked)
    implements CertificateBuilder.With {

  public enum Status {
    AWAITING_NAME,
    VALID,
    REVOKED,
    ERASED
  }

  /** Crockford's digits, which cannot be mistaken for each other on paper. */
  private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  /** The number has 100 random bits. */
  static Certificate draft(AccessFacts graduate, String randomHex, Instant now) {
    BigInteger bits = new BigInteger(randomHex, 16);
    StringBuilder number = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      number
          .append(i > 0 && i % 5 == 0 ? "-" : "")
          .append(DIGITS.charAt(bits.shiftRight(5 * i).intValue() & 31));
    }
    return new Certificate(
        number.toString(),
        0,
        graduate.enrollmentId(),
        graduate.cohortId(),
        graduate.cohortTitle(),
        graduate.timeZone(),
        null,
        now,
        Status.AWAITING_NAME,
        null,
        List.of(),
        null);
  }

  /**
   * One that was lost to a refund is good again once the course has been paid for and completed.
   */
  Certificate earnedBy(EnrollmentId enrollment) {
    Certificate earned = withEarnedBy(Lists.upsert(earnedBy, enrollment::equals, enrollment));
    return status == Status.REVOKED && reason == null
        ? earned.withStatus(name == null ? Status.AWAITING_NAME : Status.VALID)
        : earned;
  }

  Certificate forfeitedBy(EnrollmentId enrollment) {
    Certificate rest = withEarnedBy(Lists.without(earnedBy, enrollment::equals));
    return rest.earnedBy.isEmpty() && isGood() ? rest.withStatus(Status.REVOKED) : rest;
  }

  Certificate named(@Nullable String given) {
    return status == Status.AWAITING_NAME && given != null
        ? withName(given).withStatus(Status.VALID)
        : this;
  }

  Certificate revoke(String why) {
    return status == Status.ERASED || reason != null
        ? this
        : withStatus(Status.REVOKED).withReason(why);
  }

  void requireValid() {
    if (status != Status.VALID) {
      throw Refusal.conflict(
          "certificate_not_valid", "The certificate is " + Json.word(status) + ".");
    }
  }

  Certificate rename(String corrected) {
    Certificate next = named(corrected);
    next.requireValid();
    return next.withName(corrected);
  }

  /** The reason goes too, as staff may have named the student in it. */
  Certificate erase() {
    return withName(null).withStatus(Status.ERASED).withReason(null);
  }

  private boolean isGood() {
    return status == Status.VALID || status == Status.AWAITING_NAME;
  }
}
