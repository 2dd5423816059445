package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that mail knows of one enrollment. A letter that arrives before what it needs waits here.
 * Once erased, the newest facts name nobody, so this is the tombstone too.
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

  /**
   * The newest word from the ledger.
   *
   * @param due what is left to pay
   * @param comingBack the refunds that have not arrived
   * @param holdsMoney some has been paid
   */
  @RecordBuilder
  public record Funds(
      long version,
      InvoiceStatus status,
      @Nullable Instant payBy,
      @Nullable Money due,
      boolean processing,
      List<Money> comingBack,
      boolean holdsMoney) {
    static Funds unheard(InvoiceStatus status) {
      return MailboxFundsBuilder.builder().status(status).comingBack(List.of()).build();
    }

    static Funds of(LedgerFacts ledger, long version) {
      LedgerSummary summary = ledger.summaryOrNone();
      return new Funds(
          version,
          ledger.status(),
          summary.payBy(),
          summary.due(),
          summary.processing(),
          LedgerSummary.Owed.sums(summary.owed()),
          summary.kept() > 0);
    }
  }

  public static final Kind<Mailbox> KIND =
      Kind.of("mailbox", Mailbox.class, box -> key(box.id()))
          .upcast(Mailbox::followTheLedger)
          .upcast(Mailbox::keepOnlyItsOwn);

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
  Mailbox hear(EnrollmentFacts facts, Event event) {
    if (event.aggregateVersion() <= heard) {
      return this;
    }
    Mailbox next = withHeard(event.aggregateVersion()).withEnrollment(Recipient.of(facts));
    Student before = enrollment == null ? null : enrollment.student();
    if (before == null
        || facts.student() == null
        || before.email().equals(facts.student().email())) {
      return next;
    }
    return Stream.of(Topic.WAITLISTED, Topic.SEAT_HELD, Topic.CONFIRMED)
        .filter(topic -> letters(topic).anyMatch(each -> each.claim() != null))
        .map(topic -> Letter.about(event, topic).withEventId(event.eventId() + "-again"))
        .filter(letter -> letter.suits(Recipient.of(facts)))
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

  Mailbox claim(Letter.Claim mine, boolean redriven) {
    Predicate<Letter> due = each -> isReady(each) && each.isFreeFor(mine, redriven);
    return withLetters(
        letters.stream().map(each -> due.test(each) ? each.withClaim(mine) : each).toList());
  }

  /** Those of the claimed letters that have not gone stale. */
  List<Letter> toSend(Letter.Claim mine) {
    return letters.stream().filter(each -> mine.equals(each.claim()) && !isStale(each)).toList();
  }

  private Stream<Letter> letters(Topic topic) {
    return letters.stream().filter(each -> each.topic() == topic);
  }

  private boolean isStale(Letter letter) {
    boolean named =
        letter.topic() == Topic.NAME_NEEDED
            && letters(Topic.CERTIFICATE)
                .filter(each -> Objects.equals(each.detail(), letter.detail()))
                .anyMatch(each -> !each.at().isBefore(letter.at()));
    return !letter.suits(requireNonNull(enrollment))
        || named
        || (letter.asksForMoney() && (funds.status() != InvoiceStatus.OPEN || funds.processing()))
        || (revoked.stream().anyMatch(number -> number.equals(letter.detail()))
            && (revokedAt == null || !letter.at().isAfter(revokedAt)));
  }

  private boolean isReady(Letter letter) {
    if (enrollment == null) {
      return false;
    }
    if (letter.tellsOfTheEnd()) {
      // It says what is coming back, which the ledger knows once it has closed.
      boolean paid =
          funds.holdsMoney() || (enrollment.paidOutside() && !enrollment.price().isZero());
      return !paid || funds.status() == InvoiceStatus.CLOSED;
    }
    boolean notYetReopened =
        letter.topic() == Topic.REOPENED
            && enrollment.status() == EnrollmentStatus.CONFIRMED
            && funds.status() == InvoiceStatus.OPEN;
    return !letter.asksForMoney()
        || (payToken != null && !enrollment.status().waits() && !notYetReopened);
  }

  /** Format 1 knew of the ledger only whether it was paid, and had the pay token in a letter. */
  private static void followTheLedger(JsonObject box) {
    boolean paid = box.remove("paid").getAsBoolean();
    box.add("funds", Json.tree(Funds.unheard(paid ? InvoiceStatus.PAID : InvoiceStatus.OPEN)));
    for (JsonElement element : box.getAsJsonArray("letters")) {
      JsonObject letter = element.getAsJsonObject();
      letter.addProperty("at", Instant.EPOCH.toString());
      if (letter.get("topic").getAsString().equals("seat_held")) {
        box.add("pay_token", letter.remove("detail"));
      }
    }
  }

  /** Format 2 held the whole of an event's data. */
  private static void keepOnlyItsOwn(JsonObject box) {
    for (JsonElement letter : box.getAsJsonArray("letters")) {
      if (letter.getAsJsonObject().get("refund") instanceof JsonObject refund) {
        refund.remove("id");
      }
    }
    if (box.get("enrollment") instanceof JsonObject enrollment) {
      JsonObject cohort = enrollment.remove("cohort").getAsJsonObject();
      Stream.of("title", "starts_at", "time_zone", "classroom_url")
          .filter(cohort::has)
          .forEach(name -> enrollment.add(name, cohort.get(name)));
      enrollment.asMap().putIfAbsent("paid_outside", new JsonPrimitive(false));
      List.of("enrollment_id", "owners", "keep", "revoke_certificate", "changed")
          .forEach(enrollment::remove);
    }
  }
}
