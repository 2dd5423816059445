package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What each student must see through the API once everything has come to rest. */
record Endings(Model model, Client staff) {
  void check() {
    model.seats.values().forEach(this::seat);
    model.promos.forEach(
        (code, promo) ->
            model.expect(
                staff
                    .put(
                        "/promo-codes/" + code,
                        Map.of("percent_off", promo.percentOff(), "max_uses", promo.uses()))
                    .number("uses"),
                model.using(code).count(),
                code,
                "the count of its uses"));
    model.seats.values().stream()
        .flatMap(
            seat ->
                seat.completed.stream()
                    .map(cohort -> Map.entry(List.of(seat.person, cohort), seat)))
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey,
                LinkedHashMap::new,
                Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
        .forEach((key, seats) -> certificate(key.get(1), seats));
  }

  private void seat(Seat seat) {
    String path = "/enrollments/" + seat.id;
    Response shown = staff.get(path);
    Account account = model.account(seat.id);
    boolean confirmed = seat.status == EnrollmentStatus.CONFIRMED;
    model.expect(shown.text("status"), Json.word(seat.status), seat.id, "its status");
    model.require(confirmed || !seat.status.isLive(), seat.id, "is still undecided");
    model.require(
        !confirmed || !model.course(seat.cohort).cancelled,
        seat.id,
        "is still in a cancelled cohort");
    model.expect(
        account.status,
        !confirmed
            ? InvoiceStatus.CLOSED
            : seat.mustPay() ? InvoiceStatus.PAID : InvoiceStatus.UNMATCHED,
        seat.id,
        "its invoice's last status");
    model.require(
        model.refundUntil(seat).contains(Instant.parse(shown.text("refund_until"))),
        seat.id,
        "its refund deadline is "
            + shown.text("refund_until")
            + " but should be "
            + model.refundUntil(seat));
    model.reach(Branch.REFUND_DEADLINE_EXTENDED, !model.refundUntil(seat).equals(seat.refundUntil));
    model.expect(
        shown.text("student.email"), seat.erased ? "null" : seat.address, seat.id, "its address");
    Response access = staff.get(path + "/access");
    model.expect(
        access.text("status").equals("open") ? access.text("cohort_id") : "none",
        confirmed && !seat.erased ? seat.cohort : "none",
        seat.id,
        "the cohort that is open to it");
    model.require(
        !seat.completed.isEmpty()
            || staff.get(path + "/certificate").text("code").equals("not_found"),
        seat.id,
        "has a certificate although it completed nothing");
  }

  /** {@code seats} are one person's enrollments that completed the cohort. */
  private void certificate(String cohort, List<Seat> seats) {
    String subject = seats.get(0).id;
    List<String> numbers =
        model.certificates.entrySet().stream()
            .filter(
                each ->
                    each.getValue().cohortId().value().equals(cohort)
                        && model
                            .seat(each.getValue().enrollmentId().value())
                            .person
                            .equals(seats.get(0).person))
            .map(Map.Entry::getKey)
            .toList();
    boolean erased = seats.stream().anyMatch(each -> each.erased);
    model.require(
        numbers.size() == 1 || (erased && numbers.isEmpty()),
        subject,
        "has " + numbers.size() + " certificates for one cohort");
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
      boolean named =
          model.renamed.containsKey(number)
              || seats.stream()
                  .anyMatch(
                      each ->
                          !each.names.isEmpty()
                              && (!each.refundedToStudent || !shown.text("name").equals("null")));
      String status =
          erased ? "erased" : byStaff || refunded ? "revoked" : named ? "valid" : "awaiting_name";
      model.expect(shown.text("status"), status, subject, "its certificate's status");
      model.require(
          !status.equals("valid") || names.contains(shown.text("name")),
          subject,
          "has a certificate in another name");
      model.reach(Branch.CERTIFIED, status.equals("valid"));
      model.reach(Branch.CERTIFIED_BEFORE, seats.size() > 1);
      model.reach(Branch.AWAITS_NAME, status.equals("awaiting_name"));
      model.reach(Branch.REVOKED_BY_STAFF, byStaff);
      model.reach(Branch.REVOKED_FOR_A_REFUND, refunded);
    }
  }
}
