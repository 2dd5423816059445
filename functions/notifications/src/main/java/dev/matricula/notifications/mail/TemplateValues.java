package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the templates may say of a letter, as the reader writes amounts and times. */
final class TemplateValues {
  private final Map<String, Object> values = new HashMap<>();
  private final Recipient recipient;
  private final Funds funds;
  private final Letter letter;
  private final Locale locale;

  private TemplateValues(Mailbox box, Letter letter, Locale locale) {
    this.recipient = requireNonNull(box.enrollment());
    this.funds = box.funds();
    this.letter = letter;
    this.locale = locale;
  }

  /** An attendee's templates are given no money to show. */
  static Map<String, Object> of(Mailbox box, Letter letter, Locale locale) {
    TemplateValues all = new TemplateValues(box, letter, locale);
    all.putSeats();
    if (!all.recipient.isAttendee()) {
      all.putPrice();
      all.putLaterPayments();
      all.putRefunds(box.payToken() != null);
    }
    return all.values;
  }

  /** A line break in a name or a title must not start a header or a paragraph. */
  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cntrl}\\v]+", " ").strip();
  }

  private void putSeats() {
    values.put("title", oneLine(requireNonNullElse(letter.title(), recipient.title())));
    values.put("starts", time(recipient.startsAt()));
    values.put("new_start", letter.tellsOf(CohortChange.STARTS_AT));
    values.put("new_link", recipient.hasAccess() && letter.tellsOf(CohortChange.CLASSROOM_URL));
    values.put("has_link", recipient.classroomUrl() != null);
    values.put("suspended", recipient.isSuspended());
    values.put("seats", requireNonNullElse(recipient.seats(), 1));
    values.put("attendee", recipient.isAttendee());
    if (recipient.attendee() != null && recipient.attendee().bookedBy() != null) {
      values.put("booked_by", oneLine(recipient.attendee().bookedBy()));
    }
    if (recipient.reason() != null) {
      values.put(Json.word(recipient.reason()), true);
    }
  }

  private void putPrice() {
    Money left = funds.leftToPay(recipient);
    values.put("price", recipient.price().format(locale));
    values.put("free", recipient.price().isZero());
    values.put("left", left.format(locale));
    values.put("due", funds.firstPayment(recipient).format(locale));
    values.put("part_paid", !left.equals(recipient.price()));
    if (recipient.payBy() != null) {
      // On account, the date until which the invoice held the seats no longer counts.
      Instant invoices = recipient.isConfirmed() ? null : funds.payBy();
      Instant payBy = recipient.payBy();
      values.put("deadline", time(invoices == null ? payBy : Times.later(payBy, invoices)));
    }
    if (recipient.schedule() != null) {
      values.put("in_parts", true);
      values.put("later_parts", recipient.schedule().stream().skip(1).map(this::part).toList());
    }
  }

  private void putLaterPayments() {
    NextInstalment next = recipient.owing() == null ? null : funds.next();
    if (next == null) {
      return;
    }
    values.put("owing", true);
    values.put("processing", funds.processing());
    values.put("asking", !funds.processing());
    Schedule.Part part = new Schedule.Part(next.dueAt(), next.due());
    values.put("next", part(part));
    values.put("last", next.due().equals(funds.due()));
    if (next.suspendAt() != null) {
      values.put("suspends", time(next.suspendAt()));
    }
    if (letter.surcharge() != null) {
      values.put("surcharge", part(letter.surcharge()));
      values.put("surcharge_is_next", part.equals(letter.surcharge()));
    }
  }

  private void putRefunds(boolean invoiced) {
    values.put("may_be_owed", invoiced && funds.status() != InvoiceStatus.CLOSED);
    values.put("owed", !funds.comingBack().isEmpty());
    List<String> owed = funds.comingBack().stream().map(each -> each.format(locale)).toList();
    values.put("coming_back", String.join(" + ", owed));
    if (letter.refund() != null) {
      String transfer = letter.refund().bankReference();
      values.put("by_bank", transfer != null);
      values.put("referenced", transfer != null && !transfer.isEmpty());
      values.put("reference", oneLine(requireNonNullElse(transfer, "")));
      values.put("amount", letter.refund().amount().format(locale));
      values.put(Json.word(requireNonNull(letter.refund().cause())), true);
    }
  }

  private Map<String, String> part(Schedule.Part part) {
    return Map.of("amount", part.amount().format(locale), "date", time(part.dueAt()));
  }

  private String time(Instant instant) {
    return Times.withZone(instant, recipient.timeZone(), locale);
  }
}
