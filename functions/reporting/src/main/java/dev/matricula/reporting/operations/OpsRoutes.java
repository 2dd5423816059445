package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.reporting.projections.RebuildProjections;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Recovery over HTTP. */
public final class OpsRoutes {
  private static final int BODY_SHOWN = 4000;

  private record RebuildBody(CohortId cohortId) {}

  private record LetterView(
      String id,
      String queue,
      Instant receivedAt,
      @Nullable String type,
      @Nullable AccountId enrollmentId,
      String body) {
    static LetterView of(DeadLetter letter) {
      String shown = letter.body().substring(0, Math.min(letter.body().length(), BODY_SHOWN));
      String queue = letter.queueName();
      return new LetterView(
          letter.id(), queue, letter.receivedAt(), letter.type(), letter.enrollmentId(), shown);
    }
  }

  private OpsRoutes() {}

  public static Reply health(UnitOfWork work, Request request) {
    return Reply.ok(Health.read(work));
  }

  public static Reply rebuild(UnitOfWork work, Request request) {
    RebuildBody body = request.body(RebuildBody.class);
    RebuildProjections.handle(work, body.cohortId());
    return Reply.json(202, body);
  }

  public static Reply list(UnitOfWork work, Request request) {
    Function<List<DeadLetter>, List<?>> view = page -> page.stream().map(LetterView::of).toList();
    return Reply.ok(Page.read(work, request, DeadLetter.KIND, DeadLetters.ALL, view));
  }

  public static Reply redrive(Transactions transactions, Request request) {
    request.noBody();
    return Reply.json(202, RedriveDeadLetters.one(transactions, request.path("id")));
  }

  public static Reply redriveAll(Transactions transactions, Request request) {
    request.noBody();
    return Reply.json(202, RedriveDeadLetters.all(transactions));
  }

  public static Reply discard(UnitOfWork work, Request request) {
    request.noBody();
    DeadLetter letter = DeadLetters.get(work, request.path("id"));
    work.delete(DeadLetter.KIND, letter);
    return Reply.ok(Map.of("discarded", letter.id()));
  }
}
