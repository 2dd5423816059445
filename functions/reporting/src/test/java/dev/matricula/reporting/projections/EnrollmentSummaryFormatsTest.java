package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.ledger;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnrollmentSummaryFormatsTest {
  @Test
  void format1KeepsOfTheLedgersSummaryOnlyWhatReportingUses() {
    String used =
        """
        "owed": [{"status": "failed", "amount": {"amount": 1, "currency": "EUR"}}],
        "decisions": [{"cause": "chargeback", "amount": {"amount": 2, "currency": "EUR"}}],
        "unmatched": [{"provider": "gateway", "payment_id": "p1", "named": "enr_1",
          "amount": {"amount": 3, "currency": "EUR"}}],
        "checkout_failure": {"provider": "gateway", "reason": "no", "since": "2030-01-01T00:00:00Z"},
        "outside": {"currency": "EUR", "received": 4, "refunded": 0, "charged_back": 0, "owed": 4,
          "kept": 0}
        """;
    String stored =
        """
        {"id": "enr_1", "completed": [], "certified": [],
         "funds": {"version": 7, "status": "open", "balances": [], "summary": {%s,
           "pay_by": "2030-01-03T00:00:00Z", "due": {"amount": 5, "currency": "EUR"},
           "processing": false, "kept": 0, "reopenings": 0}}}
        """;
    JsonObject upgraded =
        EnrollmentSummary.KIND
            .format()
            .upgrade(1, JsonParser.parseString(stored.formatted(used)))
            .getAsJsonObject();
    assertThat(upgraded.get("funds"))
        .isEqualTo(
            JsonParser.parseString("{version: 7, status: open, balances: [], " + used + "}"));
  }

  @Test
  void whatTheFirstReleaseStoredAsksNothingOfStaff() {
    EnrollmentSummary summary =
        read(
            """
        {"id": "enr_1", "completed": [], "certified": [],
         "seat": {"version": 2, "cohort_id": "c", "status": "confirmed"},
         "funds": {"version": 7, "status": "paid", "balances": []}}
        """);
    assertThat(summary.funds()).isEqualTo(Funds.of(ledger("paid"), 7));
    assertThat(summary.seat().erased()).isFalse();
    assertThat(summary.needsName()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void format1StillKnowsWhoWaitsForANameAndWhoIsErased(boolean erased, boolean needsName) {
    String stored =
        """
        {"id": "enr_1", "completed": ["c"], "certified": [], "unnamed": ["c"],
         "seat": {"version": 2, "cohort_id": "c", "status": "confirmed", "erased": %s}}
        """;
    assertThat(read(stored.formatted(erased)).needsName()).isEqualTo(needsName);
  }

  @Test
  void aSeatOfFormat2IsOnePersonsAndNoOrders() {
    String stored =
        """
        {"id": "enr_1", "completed": [], "certified": [], "unnamed": [],
         "seat": {"version": 2, "cohort_id": "c", "status": "confirmed", "erased": false}}
        """;
    assertThat(EnrollmentSummary.KIND.format().read(2, JsonParser.parseString(stored)).share())
        .isEqualTo(Map.of("confirmed", 1L, "completed", 0L, "certified", 0L));
  }

  private static EnrollmentSummary read(String format1) {
    return EnrollmentSummary.KIND.format().read(1, JsonParser.parseString(format1));
  }
}
