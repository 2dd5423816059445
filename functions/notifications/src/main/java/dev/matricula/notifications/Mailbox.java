package dev.matricula.notifications;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that mail knows of one enrollment. A letter that arrives before what it needs waits here.
 * Once erased, the newest facts name nobody, so this is the tombstone too.
 *
 * @param heard the version of {@code enrollment}
 * @param revoked the numbers of certificates on which nobody is to be congratulated
 * @param paid the invoice is known to be paid, so nobody is asked for money any more
 */
public record Mailbox(
    EnrollmentId id,
    long heard,
    @Nullable EnrollmentFacts enrollment,
    boolean paid,
    List<String> revoked,
    List<Letter> letters) {
  public static final Kind<Mailbox> KIND = Kind.of("mailbox", Mailbox.class, box -> key(box.id()));

  static Key key(EnrollmentId id) {
    return new Key("mailbox#" + id, "mailbox");
  }

  static Mailbox of(Work work, EnrollmentId id) {
    return work.find(KIND, key(id)).orElse(new Mailbox(id, 0, null, false, List.of(), List.of()));
  }

  Mailbox hear(EnrollmentFacts facts, long version) {
    return version > heard ? new Mailbox(id, version, facts, paid, revoked, letters) : this;
  }

  boolean isErased() {
    return enrollment != null && enrollment.student() == null;
  }

  Mailbox hearPaid() {
    return new Mailbox(id, heard, enrollment, true, revoked, letters);
  }

  Mailbox hearRevoked(String number) {
    return new Mailbox(
        id, heard, enrollment, paid, Lists.upsert(revoked, number::equals, number), letters);
  }

  /** The letters are this consumer's inbox: one for an event, however often it comes. */
  Mailbox add(Letter letter) {
    return letters.stream().anyMatch(each -> each.eventId().equals(letter.eventId()))
        ? this
        : new Mailbox(id, heard, enrollment, paid, revoked, Lists.plus(letters, letter));
  }

  Mailbox claim(Letter.Claim mine, boolean redriven) {
    return new Mailbox(
        id,
        heard,
        enrollment,
        paid,
        revoked,
        letters.stream()
            .map(
                each ->
                    isReady(each)
                            && (each.claim() == null
                                || each.claim().wasAbandonedFor(mine, redriven))
                        ? each.claimedBy(mine)
                        : each)
            .toList());
  }

  /** Those of the claimed letters that have not gone stale. */
  List<Letter> toSend(Letter.Claim mine) {
    return letters.stream().filter(each -> mine.equals(each.claim()) && !isStale(each)).toList();
  }

  private boolean isStale(Letter letter) {
    return !letter.suits(requireNonNull(enrollment))
        || (paid && letter.asksForMoney())
        || revoked.stream().anyMatch(number -> number.equals(letter.detail()));
  }

  Optional<String> payToken() {
    return letters.stream()
        .filter(each -> each.topic() == Letter.Topic.SEAT_HELD)
        .findFirst()
        .map(Letter::detail);
  }

  private boolean isReady(Letter letter) {
    return enrollment != null
        && (!letter.asksForMoney() || (payToken().isPresent() && !enrollment.status().waits()));
  }
}
