package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.reporting.projections.Tally;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recovery over HTTP. */
public final class OpsRoutes {
  private static final int REDRIVE_AT_ONCE = 500;
  private static final int BODY_SHOWN = 4000;

  private record RebuildBody(CohortId cohortId) {}

  private record LetterView(
      String id,
      String queue,
      Instant receivedAt,
      @Nullable String type,
      @Nullable EnrollmentId enrollmentId,
      String body) {
    static LetterView of(DeadLetter letter) {
      String shown = letter.body().substring(0, Math.min(letter.body().length(), BODY_SHOWN));
      return new LetterView(
          letter.id(),
          letter.queueName(),
          letter.receivedAt(),
          letter.type(),
          letter.enrollmentId(),
          shown);
    }
  }

  private record Redriven(int redriven, boolean more) {}

  private OpsRoutes() {}

  public static Reply health(UnitOfWork work, Request request) {
    return Reply.ok(Health.read(work));
  }

  /** Zeroes a cohort's figures, and has enrollment and payments state everything again. */
  public static Reply rebuild(UnitOfWork work, Request request) {
    RebuildBody body = request.body(RebuildBody.class);
    Tally.reset(work, body.cohortId());
    work.publish(
        RollCallEvents.REBUILD_REQUESTED,
        body.cohortId().value(),
        0,
        RollCall.first(body.cohortId(), RollCall.Purpose.RESTATE));
    return Reply.json(202, body);
  }

  public static Reply list(UnitOfWork work, Request request) {
    return Reply.ok(
        Page.read(
            work,
            request,
            DeadLetter.KIND,
            DeadLetters.ALL,
            page -> page.stream().map(LetterView::of).toList()));
  }

  public static Reply redrive(Transactions transactions, Request request) {
    request.noBody();
    DeadLetters.redrive(
        transactions, transactions.call(work -> DeadLetters.get(work, request.path("id"))));
    return Reply.json(202, new Redriven(1, false));
  }

  public static Reply redriveAll(Transactions transactions, Request request) {
    request.noBody();
    List<DeadLetter> found =
        transactions.call(
            work ->
                work.query(
                    DeadLetter.KIND, Range.of(DeadLetters.ALL.partitions(), REDRIVE_AT_ONCE + 1)));
    List<DeadLetter> letters = found.subList(0, Math.min(found.size(), REDRIVE_AT_ONCE));
    transactions
        .platform()
        .inParallel(
            letters,
            letter -> {
              DeadLetters.redrive(transactions, letter);
              return letter;
            });
    return Reply.json(202, new Redriven(letters.size(), found.size() > letters.size()));
  }

  public static Reply discard(UnitOfWork work, Request request) {
    request.noBody();
    DeadLetter letter = DeadLetters.get(work, request.path("id"));
    work.delete(DeadLetter.key(letter.id()));
    return Reply.ok(Map.of("discarded", letter.id()));
  }
}
