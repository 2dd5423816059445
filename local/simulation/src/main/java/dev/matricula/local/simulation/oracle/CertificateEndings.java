package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The certificates that there must be once everything has come to rest. */
record CertificateEndings(Model model, Client staff) {
  private record Completion(String person, String cohort) {}

  void check() {
    Map<Completion, List<Seat>> completions = new LinkedHashMap<>();
    for (Seat seat : model.seats.values()) {
      if (seat.completed.isEmpty()) {
        boolean none = ownCertificate(seat).text("code").equals("not_found");
        model.require(none, seat.id, "has a certificate although it completed nothing");
      }
      for (String cohort : seat.completed) {
        completions
            .computeIfAbsent(new Completion(seat.person, cohort), key -> new ArrayList<>())
            .add(seat);
      }
    }
    completions.forEach(this::certificate);
  }

  private Response ownCertificate(Seat seat) {
    return staff.get("/enrollments/" + seat.id + "/certificate");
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
    long waiting =
        seats.stream().filter(each -> each.waitsFor.contains(completion.cohort())).count();
    boolean one = numbers.size() == 1 || (numbers.isEmpty() && (erased || waiting == seats.size()));
    model.require(one, subject, "has " + numbers.size() + " certificates for one cohort");
    Seat first = seats.get(0);
    if (numbers.isEmpty() && !erased && first.owing && first.completed.size() == 1) {
      model.expect(
          ownCertificate(first).text("code"), "payment_needed", subject, "its certificate");
      model.reach(Branch.CERTIFICATE_WAITS, true);
    }
    // Of several completions, one that may have waited may or may not count.
    for (String number : waiting > 0 && seats.size() > 1 ? List.<String>of() : numbers) {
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
