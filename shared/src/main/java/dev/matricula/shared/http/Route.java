package dev.matricula.shared.http;

import dev.matricula.shared.auth.Access;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One row of a context's table of routes.
 *
 * @param resource as the template writes it, such as {@code /cohorts/{id}}
 * @param advice for a route that people open in a browser
 */
@RecordBuilder
public record Route(
    String method,
    String resource,
    Permission permission,
    Action action,
    Set<String> queryNames,
    int bodyLimit,
    @Nullable Advice advice)
    implements RouteBuilder.With {
  private static final int BODY_LIMIT = 64 * 1024;

  public sealed interface Action {}

  /** One transaction, which also stores the reply if the request has an idempotency key. */
  public record Atomic(BiFunction<UnitOfWork, Request, Reply> useCase, OnRefusal onRefusal)
      implements Action {
    Atomic(BiFunction<UnitOfWork, Request, Reply> useCase) {
      this(useCase, (transactions, request, refusal) -> {});
    }
  }

  /** Runs once the refused transaction has been abandoned, so it can keep count of refusals. */
  public interface OnRefusal {
    void accept(Transactions transactions, Request request, Refusal refusal);
  }

  /** Many transactions, or calls to the outside. It must be safe to run again. */
  public record Stepwise(BiFunction<Transactions, Request, Reply> useCase) implements Action {}

  public static Route get(
      String resource, Permission permission, BiFunction<UnitOfWork, Request, Reply> useCase) {
    return of("GET", resource, permission, new Atomic(useCase));
  }

  public static Route put(
      String resource, Permission permission, BiFunction<UnitOfWork, Request, Reply> useCase) {
    return of("PUT", resource, permission, new Atomic(useCase));
  }

  public static Route patch(
      String resource, Permission permission, BiFunction<UnitOfWork, Request, Reply> useCase) {
    return of("PATCH", resource, permission, new Atomic(useCase));
  }

  public static Route post(
      String resource, Permission permission, BiFunction<UnitOfWork, Request, Reply> useCase) {
    return of("POST", resource, permission, new Atomic(useCase));
  }

  public static Route delete(
      String resource, Permission permission, BiFunction<UnitOfWork, Request, Reply> useCase) {
    return of("DELETE", resource, permission, new Atomic(useCase));
  }

  public static Route postStepwise(
      String resource, Permission permission, BiFunction<Transactions, Request, Reply> useCase) {
    return stepwise("POST", resource, permission, useCase);
  }

  public static Route stepwise(
      String method,
      String resource,
      Permission permission,
      BiFunction<Transactions, Request, Reply> useCase) {
    return of(method, resource, permission, new Stepwise(useCase));
  }

  private static Route of(String method, String resource, Permission permission, Action action) {
    return new Route(method, resource, permission, action, Set.of(), BODY_LIMIT, null);
  }

  public Access access() {
    return permission.access();
  }

  public Route query(String... names) {
    Set<String> all = new TreeSet<>(queryNames);
    all.addAll(List.of(names));
    return withQueryNames(all);
  }

  public Route paged() {
    return query("limit", "cursor");
  }

  public Route bodyLimit(int bytes) {
    return withBodyLimit(bytes);
  }

  public Route onRefusal(OnRefusal reaction) {
    return withAction(new Atomic(((Atomic) action).useCase(), reaction));
  }
}
