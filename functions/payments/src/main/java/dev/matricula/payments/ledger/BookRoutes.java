package dev.matricula.payments.ledger;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonPrimitive;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.shared.http.CsvExport;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The school's ledger over HTTP. */
public final class BookRoutes {
  private static final List<String> HEADER =
      List.of(
          "occurred_at",
          "type",
          "amount",
          "currency",
          "enrollment_id",
          "provider",
          "reference",
          "payment_id",
          "entry_id",
          "value_date");

  record EntryView(
      String entryId,
      Instant occurredAt,
      Book.Type type,
      Money amount,
      AccountId enrollmentId,
      String provider,
      String reference,
      String paymentId,
      @Nullable LocalDate valueDate) {
    static EntryView of(Book.Entry entry) {
      return new EntryView(
          entry.entryId(),
          entry.occurredAt(),
          entry.type(),
          entry.amount(),
          entry.enrollmentId(),
          entry.provider(),
          entry.reference(),
          entry.paymentId(),
          entry.valueDate());
    }
  }

  private BookRoutes() {}

  public static Reply list(UnitOfWork work, Request request) {
    Optional<Instant> from = request.query("from", BookRoutes::bound);
    Optional<Instant> to = request.query("to", BookRoutes::bound);
    if (from.isPresent() && to.isPresent() && to.get().isBefore(from.get())) {
      throw Refusal.invalid("to", "must not be before from");
    }
    Range range = Book.between(from, to, CsvExport.ROW_LIMIT + 1);
    if (CsvExport.wanted(request)) {
      List<Book.Entry> entries = work.query(Book.KIND, range);
      return CsvExport.reply("ledger", HEADER, entries.stream().map(BookRoutes::row).toList());
    }
    return Reply.ok(
        Page.read(
            work, request, Book.KIND, range, page -> page.stream().map(EntryView::of).toList()));
  }

  /** A bare date is its midnight in UTC. A plus sign that was not escaped arrives as a space. */
  private static Instant bound(String text) {
    return Json.read(
        new JsonPrimitive(text.length() == 10 ? text + "T00:00:00Z" : text.replace(' ', '+')),
        Instant.class);
  }

  /** Money out is negative, so the column adds up to the change in the school's balance. */
  private static List<Object> row(Book.Entry entry) {
    BigDecimal amount = entry.amount().major();
    return List.of(
        entry.occurredAt(),
        entry.type(),
        entry.type().takesMoneyOut() ? amount.negate() : amount,
        entry.amount().currency(),
        entry.enrollmentId(),
        entry.provider(),
        entry.reference(),
        entry.paymentId(),
        entry.entryId(),
        requireNonNullElse(entry.valueDate(), ""));
  }
}
