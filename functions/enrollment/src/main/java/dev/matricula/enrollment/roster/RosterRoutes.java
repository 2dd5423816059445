package dev.matricula.enrollment.roster;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.EnrollmentView;
import dev.matricula.shared.http.CsvExport;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A cohort's students, in and out, over HTTP. */
public final class RosterRoutes {
  public static final int SIZE_LIMIT = 3 * 1024 * 1024;

  private RosterRoutes() {}

  public static Reply importFile(Transactions transactions, Request request) {
    boolean dryRun = request.flag("dry_run", false);
    boolean notify = request.flag("notify", true);
    CohortId id = request.id(CohortId::new);
    RosterTable table =
        RosterFile.read(
            request.header("Content-Type").orElse(""),
            request.bytes(),
            request::text,
            request.query("columns", ColumnMapping::parse).orElse(ColumnMapping.NONE));
    return Reply.ok(ImportRoster.handle(transactions, id, table, dryRun, notify));
  }

  public static Reply list(UnitOfWork work, Request request) {
    Optional<EnrollmentStatus> status = request.query("status", EnrollmentStatus.class);
    Optional<EmailAddress> address = request.query("email", EmailAddress::new);
    CohortId id = Cohorts.get(work, request.id(CohortId::new)).id();
    Predicate<Enrollment> matches =
        each -> each.cohortId().equals(id) && status.orElse(each.status()) == each.status();
    UnaryOperator<List<Enrollment>> wanted = all -> all.stream().filter(matches).toList();
    boolean csv = CsvExport.wanted(request);
    if (address.isPresent()) {
      List<Enrollment> theirs = wanted.apply(Claims.enrollmentsOf(work, address.get()));
      return csv
          ? RosterExport.of(work, id, theirs)
          : Reply.ok(EnrollmentView.page(work, request, theirs));
    } else if (csv) {
      return RosterExport.of(work, id, wanted.apply(students(Rolls.all(work, id))));
    }
    return Reply.ok(
        Page.read(
            work,
            request,
            Rolls.KIND,
            Rolls.of(id, 0),
            page ->
                EnrollmentView.of(work, wanted.apply(students(Rolls.bookings(work, id, page))))));
  }

  private static List<Enrollment> students(List<Booking> roll) {
    return roll.stream().filter(Enrollment.class::isInstance).map(Enrollment.class::cast).toList();
  }
}
