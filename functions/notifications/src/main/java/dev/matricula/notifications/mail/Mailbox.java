package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that mail knows of one enrollment or order. A letter that arrives before what it needs waits
 * here. Once erased, the newest facts name nobody, so this is the tombstone too.
 *
 * @param heard the version of {@code enrollment}
 * @param revoked the numbers of certificates on which nobody is to be congratulated
 * @param revokedAt when one was last revoked; it may be earned again later
 * @param forgotten letters up to this time have been sent and dropped
 */
@RecordBuilder
public record Mailbox(
    AccountId id,
    long heard,
    @Nullable Recipient enrollment,
    Funds funds,
    @Nullable String payToken,
    List<String> revoked,
    @Nullable Instant revokedAt,
    List<Letter> letters,
    @Nullable Instant forgotten)
    implements MailboxBuilder.With {
  private static final int LETTERS_KEPT = 60;

  /** The letters that say where someone stands. Of two that are true, the first says more. */
  private static final List<Topic> STANDINGS =
      List.of(
          Topic.APPLIED,
          Topic.WAITLISTED,
          Topic.SEAT_HELD,
          Topic.ON_ACCOUNT,
          Topic.SUSPENDED,
          Topic.CONFIRMED);

  public static final Kind<Mailbox> KIND =
      Kind.of("mailbox", Mailbox.class, box -> key(box.id()))
          .upcast(MailboxFormats::followTheLedger)
          .upcast(MailboxFormats::keepOnlyItsOwn)
          .upcast(MailboxFormats::countWhatIsKept);

  private static Key key(AccountId id) {
    return new Key("mailbox#" + id, "mailbox");
  }

  public static Mailbox of(UnitOfWork work, AccountId id) {
    Funds none = Funds.unheard(InvoiceStatus.OPEN);
    MailboxBuilder empty =
        MailboxBuilder.builder().id(id).funds(none).revoked(List.of()).letters(List.of());
    return work.find(KIND, key(id)).orElseGet(empty::build);
  }

  /** A new address has not had the letter that gives the status, so that is sent again. */
  Mailbox hear(Recipient now, Event event) {
    if (event.aggregateVersion() <= heard) {
      return this;
    }
    Mailbox next = withHeard(event.aggregateVersion()).withEnrollment(now);
    Student before = enrollment == null ? null : enrollment.student();
    if (before == null || now.student() == null || before.email().equals(now.student().email())) {
      return next;
    }
    return STANDINGS.stream()
        .filter(topic -> letters(topic).anyMatch(each -> each.claim() != null))
        .map(topic -> Letter.about(event, topic, now).withEventId(event.eventId() + "-again"))
        .filter(letter -> letter.suits(now))
        .findFirst()
        .map(next::add)
        .orElse(next);
  }

  Mailbox hear(LedgerFacts ledger, Event event) {
    Mailbox next = ledger.payToken() == null ? this : withPayToken(ledger.payToken());
    return event.aggregateVersion() < funds.version()
        ? next
        : next.withFunds(Funds.of(ledger, event.aggregateVersion()));
  }

  public boolean isErased() {
    return enrollment != null && enrollment.student() == null;
  }

  Mailbox hearRevoked(String number, Instant at) {
    return withRevoked(Lists.upsert(revoked, number::equals, number))
        .withRevokedAt(revokedAt == null ? at : Times.later(revokedAt, at));
  }

  /** The letters are this consumer's inbox: one for an event, however often it comes. */
  Mailbox add(@Nullable Letter letter) {
    if (letter == null
        || letters.stream().anyMatch(each -> each.eventId().equals(letter.eventId()))
        || (forgotten != null && !letter.at().isAfter(forgotten))) {
      return this;
    }
    List<Letter> all = Lists.plus(letters, letter);
    return all.stream()
        .filter(each -> all.size() > LETTERS_KEPT && each.claim() != null)
        .min(Comparator.comparing(Letter::at))
        .map(oldest -> withLetters(Lists.without(all, oldest::equals)).withForgotten(oldest.at()))
        .orElseGet(() -> withLetters(all));
  }

  /**
   * A letter whose sending failed may have to wait again by now. Its claim is then given up, since
   * the message that held it is about to be acknowledged.
   */
  Mailbox claim(Letter.Claim mine, boolean redriven) {
    SendingRules rules = new SendingRules(this);
    UnaryOperator<Letter> take = each -> each.withClaim(rules.isReady(each) ? mine : null);
    return withLetters(
        letters.stream()
            .map(each -> each.isFreeFor(mine, redriven) ? take.apply(each) : each)
            .toList());
  }

  /** Those of the claimed letters that have not gone stale. */
  List<Letter> toSend(Letter.Claim mine) {
    SendingRules rules = new SendingRules(this);
    return letters.stream()
        .filter(each -> mine.equals(each.claim()) && !rules.isStale(each))
        .toList();
  }

  Stream<Letter> letters(Topic topic) {
    return letters.stream().filter(each -> each.topic() == topic);
  }
}
