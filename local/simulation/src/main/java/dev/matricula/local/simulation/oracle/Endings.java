package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What each student and buyer must see through the API once everything has come to rest. */
record Endings(Model model, Client staff, Instant now) {
  void check() {
    model.seats.values().forEach(this::seat);
    model.orders.values().forEach(this::order);
    List<String> listed = staff.get("/promo-codes").each("items", "code");
    model.promos.forEach((code, promo) -> promo(code, promo, listed));
    new CertificateEndings(model, staff).check();
  }

  /** A deleted code that is made again goes on counting. */
  private void promo(String code, Promo promo, List<String> listed) {
    boolean there = listed.contains(code.toUpperCase(Locale.ROOT));
    model.require(there ? !promo.deleted : promo.mayBeDeleted, code, "is wrongly listed, or not");
    Object same = Map.of("percent_off", promo.percentOff, "max_uses", promo.uses);
    long uses = staff.put("/promo-codes/" + code, same).number("uses");
    model.expect(uses, model.using(code).count(), code, "the count of its uses");
  }

  private void seat(Seat seat) {
    String id = seat.id;
    String path = "/enrollments/" + id;
    Response shown = staff.get(path);
    model.expect(shown.text("status"), Json.word(seat.status), id, "its status");
    sale(seat, path, shown, "student");
    if (seat.order != null && seat.status.isLive()) {
      model.require(seat.order.isConfirmed(), id, "promise 10: has outlived its order");
    }
    boolean answered = !seat.erased && seat.askedBy.route.endsWith("/enrollments");
    String answers =
        answered && seat.askedBy.has("answers") ? seat.askedBy.body.text("answers") : "{}";
    model.expect(shown.text("answers"), answers, id, "its answers");
    Response access = staff.get(path + "/access");
    String open = access.text("status").equals("open") ? access.text("cohort_id") : "none";
    boolean attends = seat.isConfirmed() && !seat.erased && !seat.suspended;
    model.expect(open, attends ? seat.cohort : "none", id, "the cohort that is open to it");
    model.expect(
        access.text("reason").equals("overdue"), seat.suspended, id, "whether access says overdue");
  }

  private void order(Order order) {
    String path = "/orders/" + order.id;
    Response shown = staff.get(path);
    String status = order.owing ? "on_account" : order.isPaid() ? "paid" : Json.word(order.status);
    model.expect(shown.text("status"), status, order.id, "its status");
    sale(order, path, shown, "buyer");
    model.require(
        order.freed != order.status.isLive(), order.id, "promise 10: has ended and has its seats");
    long unassigned = order.freed ? 0 : order.seats - order.assigned;
    model.expect(shown.number("unassigned"), unassigned, order.id, "its count of free seats");
    if (order.owing) {
      Instant dueAt = requireNonNull(model.account(order.id).standing().next()).dueAt();
      model.expect(dueAt, order.credits.get(order.credits.size() - 1), order.id, "its date");
    }
  }

  private void sale(Sale sale, String path, Response shown, String who) {
    String id = sale.id;
    boolean decided = sale.isConfirmed() || sale.status == EnrollmentStatus.APPLIED;
    model.require(decided || !sale.status.isLive(), id, "is still undecided");
    model.require(
        !decided || !model.course(sale.cohort).cancelled, id, "is still in a cancelled cohort");
    String until = shown.text("refund_until");
    Set<Instant> allowed = model.refundUntil(sale);
    model.require(
        allowed.contains(Instant.parse(until)),
        id,
        "its refund deadline is " + until + " but should be " + allowed);
    model.reach(Branch.REFUND_DEADLINE_EXTENDED, !allowed.equals(sale.refundUntil));
    model.expect(
        shown.text(who + ".email"), sale.erased ? "null" : sale.address, id, "its address");
    invoice(sale, path);
    new Collecting(model).atRest(sale, now);
  }

  private void invoice(Sale sale, String path) {
    Account account = model.account(sale.id);
    boolean billed = sale.isConfirmed() && (sale.mustPay() || !sale.laterParts.isEmpty());
    InvoiceStatus ifBilled = sale.owing ? InvoiceStatus.OPEN : InvoiceStatus.PAID;
    InvoiceStatus ifLive = billed ? ifBilled : InvoiceStatus.UNMATCHED;
    InvoiceStatus status = sale.status.isLive() ? ifLive : InvoiceStatus.CLOSED;
    model.expect(account.status, status, sale.id, "its invoice's last status");
    if (billed) {
      long total = requireNonNull(account.shown.bill()).total();
      model.expect(total, sale.price, sale.id, "its invoice's total");
      List<String> parts =
          IntStream.rangeClosed(1, account.instalments.count())
              .mapToObj(number -> status(account, account.instalments.part(number).orElseThrow()))
              .toList();
      List<String> shown = staff.get(path + "/invoice").each("instalments", "status");
      model.expect(shown, parts, sale.id, "the status of its instalments");
    }
  }

  private String status(Account account, Instalments.Part part) {
    if (account.instalments.unpaid(account.left()).contains(part)) {
      return now.isAfter(part.dueAt) ? "overdue" : "open";
    }
    return part.waived > 0 ? "waived" : "paid";
  }
}
