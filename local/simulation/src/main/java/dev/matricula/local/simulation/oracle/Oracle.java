package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a run's requests and commits, and throws at the first that the rules do not allow. */
public final class Oracle {
  /** For a route whose refusals are not modelled. */
  static final String ANY = "any";

  private final Model model = new Model();
  private final Map<String, Call> open = new LinkedHashMap<>();
  private final Providers providers;

  /** What really happened at the payment providers. */
  public interface Providers {
    boolean have(Statement.In payment);

    long askAt(String checkoutUrl);
  }

  public Oracle(Providers providers) {
    this.providers = providers;
  }

  /** The branches that the run has reached, and the refusals that it has met. */
  public Set<String> reached() {
    return model.reached;
  }

  public void asked(String correlationId, Call call) {
    open.put(correlationId, call);
    if (call.calm) {
      model.everyoneHasHeard();
    }
    model.promos.forEach((code, promo) -> promo.follow(code, call, false));
    assess(call, call.began, false);
  }

  public void answered(String correlationId, Response reply, Instant now) {
    Call call = requireNonNull(open.remove(correlationId));
    if (reply.status() >= 500 || !reply.header("Idempotent-Replayed").isEmpty()) {
      return;
    }
    if (!call.accepted) {
      assess(call, now, false);
    }
    if (reply.status() < 400) {
      accept(call);
      if (call.route.endsWith("/revoke")) {
        model.revoked.add(call.id());
      }
      if (call.route.equals("PUT /promo-codes/{code}")) {
        model.promos.put(call.id(), new Promo(call));
      }
      model.promos.forEach((code, promo) -> promo.follow(code, call, true));
      if (reply.status() == 303) {
        checkout(call, providers.askAt(reply.header("Location")), now);
      }
    } else if (!call.possible.contains(ANY)) {
      String code = reply.text("code");
      String otherwise = call.route + " was refused as " + code + " without cause";
      model.require(call.possible.contains(code), subject(call), otherwise);
      model.reached.add("refused " + code);
    }
  }

  /** One transaction: its events, and each ledger that it wrote. */
  public void committed(List<Event> events, List<Statement> statements, Instant now) {
    open.values().forEach(each -> assess(each, now, true));
    Call call =
        events.isEmpty() || events.get(0).actor().equals("system")
            ? null
            : open.get(events.get(0).correlationId());
    if (call != null) {
      accept(call);
    }
    events.forEach(event -> follow(event, call, now));
    model.orders.values().forEach(new Ordering(model)::checkSeats);
    model.courses.forEach(this::checkCapacity);
    Instant at = events.isEmpty() ? now : events.get(0).occurredAt();
    for (Statement statement : statements) {
      Account account = model.account(statement.id());
      for (Statement.In payment : statement.payments()) {
        boolean real =
            account.shown.payments().contains(payment) || isReal(statement, payment, call);
        model.require(real, statement.id(), "shows a payment that was not made");
      }
      try {
        account.follow(statement, call, at, now);
      } catch (AssertionError breach) {
        throw new AssertionError(
            breach.getMessage() + "\n  before: " + account.shown + "\n  after: " + statement,
            breach);
      }
    }
    open.values().forEach(each -> assess(each, now, true));
  }

  public void atRest(Client staff, Instant now) {
    new Endings(model, staff, now).check();
  }

  private void assess(Call call, Instant now, boolean changed) {
    Refusals.assess(model, call, now, changed);
    if (call.route.equals("POST /pay/{token}")) {
      Account account = payee(call);
      long left = account.left();
      call.payable.add(call.paysAll ? left : account.instalments.dueBy(now, left));
    }
  }

  private void checkout(Call call, long asked, Instant now) {
    assess(call, now, false);
    String otherwise = "its checkout asks for " + asked + " and not " + call.payable;
    model.require(call.payable.contains(asked), call.id(), otherwise);
    Account account = payee(call);
    if (account.instalments.unpaid(account.left()).size() > 1) {
      model.reach(call.paysAll ? Branch.CHECKOUT_FOR_ALL_PARTS : Branch.CHECKOUT_FOR_A_PART, true);
    }
  }

  private Account payee(Call press) {
    return model.account(press.id().replaceFirst("\\..*", ""));
  }

  private void checkCapacity(String cohort, Course course) {
    long seated = model.seated(cohort);
    boolean fits = seated == 0 || seated <= course.terms().capacity();
    model.require(fits, cohort, "holds more students than seats");
  }

  private boolean isReal(Statement statement, Statement.In payment, @Nullable Call call) {
    model.reach(Branch.ASSIGNED, call != null && call.route.endsWith("/assign"));
    return switch (payment.provider()) {
      case "outside" -> model.sale(statement.id()).paidOutside;
      case "bank" ->
          call != null
              && call.route.endsWith("/payments")
              && call.body.number("amount.amount") == payment.amount().amount()
              && model
                  .statements()
                  .flatMap(each -> each.payments().stream())
                  .noneMatch(each -> each.id().equalsIgnoreCase(payment.id()));
      default -> providers.have(payment);
    };
  }

  private void accept(Call call) {
    boolean allowed = call.accepted || requireNonNull(call.certain).isEmpty();
    model.require(allowed, subject(call), call.route + " had to be refused as " + call.certain);
    call.accepted = true;
  }

  private void follow(Event event, @Nullable Call call, Instant now) {
    String id = event.aggregateId();
    if (event.type().startsWith("enrollment.")) {
      new Seating(model).follow(event, call, now);
    } else if (event.type().startsWith("order.")) {
      new Ordering(model).follow(event, call, now);
    } else if (event.type().startsWith("certificate.")) {
      CertificateFacts facts = Json.read(event.data(), CertificateFacts.class);
      Seat graduate = model.seat(facts.enrollmentId().value());
      boolean known = model.certificates.put(id, facts) != null;
      model.require(known || graduate.mayBeCertified, graduate.id, "is certified while it owes");
    }
    switch (event.type()) {
      case "cohort.updated" ->
          model.course(id).change(requireNonNull(call).body.at("").getAsJsonObject());
      case "cohort.cancelled" -> model.course(id).cancel();
      case "course.completed" -> {
        String cohort = Json.read(event.data(), AccessFacts.class).cohortId().value();
        Seat graduate = model.seat(id);
        graduate.completed.add(cohort);
        if (graduate.inDebt) {
          graduate.waitsFor.add(cohort);
        }
      }
      case "certificate.revoked", "certificate.renamed", "certificate.issued" -> {
        if (call != null && call.route.endsWith("/revoke")) {
          model.revoked.add(id);
        }
        if (call != null && call.route.endsWith("/rename")) {
          model.renamed.put(id, call.body.text("name"));
        }
      }
      default -> {}
    }
  }

  private static String subject(Call call) {
    return call.path.get(Math.min(1, call.path.size() - 1));
  }
}
