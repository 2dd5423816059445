package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailboxFormatsTest {
  private static final String FORMAT_1 =
      """
      {"id": "enr_1", "heard": 0, "paid": %s, "revoked": [], "letters": [
        {"event_id": "e1", "topic": "seat_held", "detail": "enr_1.secret"},
        {"event_id": "e2", "topic": "certificate", "detail": "AAAAA"}]}
      """;

  private static final String FORMAT_2 =
      """
      {"id": "enr_1", "heard": 3, "revoked": [],
       "funds": {"version": 0, "status": "open", "processing": false, "coming_back": [],
         "holds_money": false},
       "enrollment": {"enrollment_id": "enr_1", "status": "confirmed", "owners": [], "quiet": false,
         "student": {"id": "ann", "name": "Student ann", "email": "ann@example.com", "locale": "en"},
         "price": {"amount": 20000, "currency": "EUR"}, "keep": {"amount": 0, "currency": "EUR"},
         "revoke_certificate": false, "changed": ["starts_at"], %s
         "cohort": {"cohort_id": "c", "revision": 1, "title": "Systems", "capacity": 10,
           "starts_at": "2030-02-01T00:00:00Z", "closes_at": "2030-02-01T00:00:00Z",
           "time_zone": "UTC", "classroom_url": "https://lms.example/c", "cancelled": false}},
       "letters": [{"event_id": "e1", "at": "2030-01-01T00:00:00Z", "topic": "refunded",
         "refund": {"id": "r1", "amount": {"amount": 500, "currency": "EUR"}, "cause": "excess",
           "bank_reference": "R-17"}}]}
      """;

  @ParameterizedTest
  @CsvSource({"true, PAID", "false, OPEN"})
  void format1KnewOnlyWhetherTheInvoiceWasPaid(boolean paid, InvoiceStatus status) {
    assertThat(format1(paid).funds()).isEqualTo(Funds.unheard(status));
  }

  @Test
  void format1HadThePayTokenInALetter() {
    assertThat(format1(false).payToken()).isEqualTo("enr_1.secret");
    assertThat(format1(false).letters()).map(Letter::detail).containsExactly(null, "AAAAA");
  }

  @Test
  void theLettersOfFormat1AreOlderThanAnyOther() {
    assertThat(format1(false).letters()).map(Letter::at).containsOnly(Instant.EPOCH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"'' | false", "\"paid_outside\": true, | true"})
  void format2KeepsOfTheEnrollmentOnlyWhatMailUses(String field, boolean paidOutside) {
    assertThat(format2(field).get("enrollment"))
        .isEqualTo(Json.tree(Recipient.of(enrollment("confirmed", "paid_outside", paidOutside))));
  }

  @Test
  void format2KeepsOfARefundOnlyWhatItsLetterSays() {
    assertThat(format2("").getAsJsonArray("letters").get(0).getAsJsonObject().get("refund"))
        .isEqualTo(Json.tree(new Letter.Refund(eur(5), RefundCause.EXCESS, "R-17")));
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void format3KnewOnlyWhetherAnythingWasPaid(boolean holdsMoney, long kept) {
    String stored =
        """
        {"id": "enr_1", "heard": 0, "revoked": [], "letters": [], "funds": {"version": 2,
          "status": "open", "processing": false, "coming_back": [], "holds_money": %s}}
        """
            .formatted(holdsMoney);
    assertThat(Mailbox.KIND.format().read(3, JsonParser.parseString(stored)).funds().kept())
        .isEqualTo(kept);
  }

  private static Mailbox format1(boolean paid) {
    return Mailbox.KIND.format().read(1, JsonParser.parseString(FORMAT_1.formatted(paid)));
  }

  private static JsonObject format2(String field) {
    return Mailbox.KIND
        .format()
        .upgrade(2, JsonParser.parseString(FORMAT_2.formatted(field)))
        .getAsJsonObject();
  }
}
