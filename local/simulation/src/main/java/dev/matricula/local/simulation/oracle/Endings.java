package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What each student must see through the API once everything has come to rest. */
record Endings(Model model, Client staff) {
  private record Completion(String person, String cohort) {}

  void check() {
    model.seats.values().forEach(this::seat);
    model.promos.forEach(this::promo);
    Map<Completion, List<Seat>> completions = new LinkedHashMap<>();
    for (Seat seat : model.seats.values()) {
      for (String cohort : seat.completed) {
        completions
            .computeIfAbsent(new Completion(seat.person, cohort), key -> new ArrayList<>())
            .add(seat);
      }
    }
    completions.forEach(this::certificate);
  }

  private void promo(String code, Model.Promo promo) {
    Object same = Map.of("percent_off", promo.percentOff(), "max_uses", promo.uses());
    long uses = staff.put("/promo-codes/" + code, same).number("uses");
    model.expect(uses, model.using(code).count(), code, "the count of its uses");
  }

  private void seat(Seat seat) {
    String id = seat.id;
    String path = "/enrollments/" + id;
    Response shown = staff.get(path);
    boolean confirmed = seat.status == EnrollmentStatus.CONFIRMED;
    model.expect(shown.text("status"), Json.word(seat.status), id, "its status");
    model.require(confirmed || !seat.status.isLive(), id, "is still undecided");
    model.require(
        !confirmed || !model.course(seat.cohort).cancelled, id, "is still in a cancelled cohort");
    InvoiceStatus ifConfirmed = seat.mustPay() ? InvoiceStatus.PAID : InvoiceStatus.UNMATCHED;
    InvoiceStatus invoice = confirmed ? ifConfirmed : InvoiceStatus.CLOSED;
    model.expect(model.account(id).status, invoice, id, "its invoice's last status");
    String until = shown.text("refund_until");
    Set<Instant> allowed = model.refundUntil(seat);
    model.require(
        allowed.contains(Instant.parse(until)),
        id,
        "its refund deadline is " + until + " but should be " + allowed);
    model.reach(Branch.REFUND_DEADLINE_EXTENDED, !allowed.equals(seat.refundUntil));
    model.expect(
        shown.text("student.email"), seat.erased ? "null" : seat.address, id, "its address");
    Response access = staff.get(path + "/access");
    String open = access.text("status").equals("open") ? access.text("cohort_id") : "none";
    String due = confirmed && !seat.erased ? seat.cohort : "none";
    model.expect(open, due, id, "the cohort that is open to it");
    if (seat.completed.isEmpty()) {
      boolean none = staff.get(path + "/certificate").text("code").equals("not_found");
      model.require(none, id, "has a certificate although it completed nothing");
    }
  }

  private Completion completionOf(CertificateFacts facts) {
    return new Completion(
        model.seat(facts.enrollmentId().value()).person, facts.cohortId().value());
  }

  /** {@code seats} are the person's enrollments that completed the cohort. */
  private void certificate(Completion completion, List<Seat> seats) {
    String subject = seats.get(0).id;
    List<String> numbers =
        model.certificates.entrySet().stream()
            .filter(each -> completionOf(each.getValue()).equals(completion))
            .map(Map.Entry::getKey)
            .toList();
    boolean erased = seats.stream().anyMatch(each -> each.erased);
    boolean one = numbers.size() == 1 || (erased && numbers.isEmpty());
    model.require(one, subject, "has " + numbers.size() + " certificates for one cohort");
    for (String number : numbers) {
      Response shown = staff.get("/certificates/" + number);
      Set<String> names =
          model.renamed.containsKey(number)
              ? Set.of(model.renamed.get(number))
              : seats.stream().flatMap(each -> each.names.stream()).collect(Collectors.toSet());
      boolean byStaff =
          model.revoked.contains(number) || seats.stream().anyMatch(each -> each.revokedByStaff);
      boolean refunded = seats.stream().allMatch(each -> each.refundedToStudent);
      // A name that only a refunded enrollment gave may or may not have come in time.
      boolean showsName = !shown.text("name").equals("null");
      boolean named =
          model.renamed.containsKey(number)
              || seats.stream()
                  .anyMatch(
                      each -> !each.names.isEmpty() && (!each.refundedToStudent || showsName));
      String status =
          erased ? "erased" : byStaff || refunded ? "revoked" : named ? "valid" : "awaiting_name";
      model.expect(shown.text("status"), status, subject, "its certificate's status");
      boolean rightName = !status.equals("valid") || names.contains(shown.text("name"));
      model.require(rightName, subject, "has a certificate in another name");
      model.reach(Branch.CERTIFIED, status.equals("valid"));
      model.reach(Branch.CERTIFIED_BEFORE, seats.size() > 1);
      model.reach(Branch.AWAITS_NAME, status.equals("awaiting_name"));
      model.reach(Branch.REVOKED_BY_STAFF, byStaff);
      model.reach(Branch.REVOKED_FOR_A_REFUND, refunded);
    }
  }
}
