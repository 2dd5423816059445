package dev.matricula.enrollment.enrollment;

import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Dunning;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Funds;
import dev.matricula.enrollment.domain.RefundDeadline;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Enrollments, and the translator of their domain events. */
public final class Enrollments {
  public static final String DUE_INDEX = "holds";

  public static final Kind<Enrollment> KIND =
      Kind.of("enrollment", Enrollment.class, enrollment -> key(enrollment.id()))
          .dueWhen(enrollment -> Bookings.due(DUE_INDEX, enrollment))
          .upcast(Enrollments::addWhatItHasHeard)
          .upcast(Enrollments::gatherTheSale);

  private Enrollments() {}

  public static Key key(EnrollmentId id) {
    return new Key("enrollment#" + id, "enrollment");
  }

  public static Optional<Enrollment> find(UnitOfWork work, EnrollmentId id) {
    return work.find(KIND, key(id));
  }

  public static Enrollment get(UnitOfWork work, EnrollmentId id) {
    return find(work, id).orElseThrow(() -> Refusal.notFound("enrollment"));
  }

  public static List<Enrollment> getAll(UnitOfWork work, List<EnrollmentId> ids) {
    return work.findAll(KIND, ids.stream().map(Enrollments::key).toList());
  }

  public static EnrollmentId newId(UnitOfWork work) {
    return new EnrollmentId("enr_" + work.newId());
  }

  public static Enrollment save(UnitOfWork work, Decision<Enrollment> decision) {
    work.put(KIND, decision.next());
    if (decision.change() != null) {
      publish(work, type(decision.change()), decision.next());
    }
    return decision.next();
  }

  public static void publish(
      UnitOfWork work, EventType<EnrollmentFacts> type, Enrollment enrollment) {
    work.publish(type, enrollment.id().value(), enrollment.revision(), facts(work, enrollment));
  }

  public static void announce(UnitOfWork work, Enrollment enrollment, List<CohortChange> changed) {
    Enrollment next = enrollment.withRevision(enrollment.revision() + 1);
    work.put(KIND, next);
    work.publish(
        EnrollmentEvents.COHORT_CHANGED,
        next.id().value(),
        next.revision(),
        facts(work, next, changed, null));
  }

  static Enrollment saveTransfer(UnitOfWork work, Enrollment moved, @Nullable Money surcharge) {
    work.put(KIND, moved);
    work.publish(
        EnrollmentEvents.TRANSFERRED,
        moved.id().value(),
        moved.revision(),
        facts(work, moved, null, surcharge == null || surcharge.isZero() ? null : surcharge));
    return moved;
  }

  public static EnrollmentFacts facts(UnitOfWork work, Enrollment enrollment) {
    return facts(work, enrollment, null, null);
  }

  private static EnrollmentFacts facts(
      UnitOfWork work,
      Enrollment enrollment,
      @Nullable List<CohortChange> changed,
      @Nullable Money surcharge) {
    Stage stage = enrollment.stage();
    Enrollment.Attendee attendee = enrollment.attendee();
    Dunning dunning = enrollment.sale().dunning();
    return new EnrollmentFacts(
        enrollment.id(),
        Cohorts.facts(Cohorts.get(work, enrollment.cohortId())),
        enrollment.status(),
        enrollment.applicant().student(),
        enrollment.applicant().keys(),
        enrollment.price().amount(),
        stage instanceof Stage.Held held ? held.payBy() : null,
        stage instanceof Stage.Ended ended ? ended.reason() : null,
        stage instanceof Stage.Ended ended ? ended.keep() : null,
        enrollment.sale().quiet(),
        enrollment.price().paidOutside(),
        stage instanceof Stage.Ended ended ? ended.revokeCertificate() : null,
        changed,
        attendee == null ? null : attendee.orderId(),
        attendee == null ? null : attendee.company(),
        enrollment.price().schedule(),
        dunning == null ? null : true,
        dunning == null ? null : dunning.next(),
        dunning == null ? null : dunning.suspended(),
        surcharge);
  }

  private static EventType<EnrollmentFacts> type(Decision.Change change) {
    return switch (change) {
      case APPLIED -> EnrollmentEvents.APPLIED;
      case APPROVED -> EnrollmentEvents.APPROVED;
      case RESERVED -> EnrollmentEvents.RESERVED;
      case REQUESTED -> EnrollmentEvents.REQUESTED;
      case WAITLISTED -> EnrollmentEvents.WAITLISTED;
      case SEAT_HELD -> EnrollmentEvents.SEAT_HELD;
      case REMINDED -> EnrollmentEvents.REMINDED;
      case EXTENDED -> EnrollmentEvents.EXTENDED;
      case CONFIRMED -> EnrollmentEvents.CONFIRMED;
      case INSTALMENT_DUE -> EnrollmentEvents.INSTALMENT_DUE;
      case INSTALMENT_OVERDUE -> EnrollmentEvents.INSTALMENT_OVERDUE;
      case SUSPENDED -> EnrollmentEvents.SUSPENDED;
      case RESUMED -> EnrollmentEvents.RESUMED;
      case PAID_OFF -> EnrollmentEvents.PAID_OFF;
      case EXPIRED -> EnrollmentEvents.EXPIRED;
      case CANCELLED -> EnrollmentEvents.CANCELLED;
      case TRANSFERRED -> EnrollmentEvents.TRANSFERRED;
      case REOPENED -> EnrollmentEvents.REOPENED;
      case CORRECTED -> EnrollmentEvents.CORRECTED;
      case ERASED -> EnrollmentEvents.ERASED;
      case ON_ACCOUNT, ATTENDEE_NAMED, ATTENDEE_REMOVED, SEATS_RELEASED, SEATS_FREED ->
          throw new IllegalStateException(change + " is for orders");
    };
  }

  /**
   * Format 2 has its own refund deadline, and what it has heard of its money and its completion.
   */
  private static void addWhatItHasHeard(JsonObject enrollment) {
    JsonObject price = enrollment.getAsJsonObject("price");
    JsonObject stage = enrollment.getAsJsonObject("stage");
    boolean paid =
        stage.has("confirmed") || (price.get("paid_outside").getAsBoolean() && !stage.has("ended"));
    Money amount = Json.read(price.get("amount"), Money.class);
    enrollment.add("funds", Json.tree(paid ? Funds.paid(amount) : Funds.NONE));
    // Every revision of its cohort is later than this one, so the cohort's deadline applies.
    enrollment.add("refund_deadline", Json.tree(new RefundDeadline(0, Instant.EPOCH)));
    enrollment.addProperty("completed", false);
    if (price.get("promo") instanceof JsonObject promo) {
      promo.addProperty("given_back", stage.has("ended"));
    }
    if (stage.get("ended") instanceof JsonObject ended) {
      ended.addProperty("revoke_certificate", false);
    }
  }

  /** Format 3 keeps in one place what an order has too. */
  private static void gatherTheSale(JsonObject enrollment) {
    JsonObject sale = new JsonObject();
    Stream.of("price", "stage", "quiet", "waiter", "refund_deadline", "funds")
        .filter(enrollment::has)
        .forEach(name -> sale.add(name, enrollment.remove(name)));
    sale.getAsJsonObject("funds").addProperty("instalments", 0);
    enrollment.add("sale", sale);
  }
}
