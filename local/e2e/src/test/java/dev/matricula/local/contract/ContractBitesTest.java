package dev.matricula.local.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of leaving the contract is noticed. The samples differ from good ones in one place. */
class ContractBitesTest {
  private static final String QUOTE =
      """
      {"price": {"amount": 5, "currency": "EUR"}, "list_price": {"amount": 9, "currency": "EUR"}, "promo_code": null,
       "price_until": null, "outlook": "seat", "seats_free": 1, "pay_by": null, "refund_until": "2030-01-01T10:00:00Z",
       "withdrawal_period": null, "plan": null, "instalments": [], "grace": null, "title": "Go", "starts_at": "2030-01-01T10:00:00Z",
       "ends_at": null, "schedule": null, "time_zone": "UTC", "terms_url": null, "questions": []}
      """;
  private static final String PROBLEM =
      """
      {"type": "about:blank", "title": "Conflict", "status": 409, "code": "promo_code_expired", "detail": "Late."}
      """;
  private static final String EVENT =
      """
      {"type": "outbox.measured", "version": 1, "event_id": "e1", "occurred_at": "2030-01-01T10:00:00Z",
       "aggregate_id": "outbox", "aggregate_version": 0, "correlation_id": "c1", "actor": "system",
       "data": {"seconds": 3}}
      """;

  @Test
  void theGoodSamplesPass() {
    assertThat(quoteFaults(200, "application/json", QUOTE)).isEmpty();
    assertThat(quoteFaults(409, "application/problem+json", PROBLEM)).isEmpty();
    assertThat(OpenApi.eventFaults(EVENT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      5                    | "5"               | /price/amount
      5                    | -5                | /price/amount
      "Go"                 | "Go", "secret": 1 | secret
      , "promo_code": null | ''                | promo_code
      """)
  void aReplyOfAnotherShapeIsAFault(String good, String bad, String named) {
    assertThat(quoteFaults(200, "application/json", QUOTE.replace(good, bad)))
        .singleElement()
        .asString()
        .contains(named);
  }

  @Test
  void anUndocumentedStatusTypeOrRefusalIsAFaultAndSoIsAMissingHeader() {
    assertThat(quoteFaults(500, "application/problem+json", PROBLEM))
        .singleElement()
        .asString()
        .contains("status");
    assertThat(quoteFaults(200, "text/plain", QUOTE))
        .singleElement()
        .asString()
        .contains("text/plain");
    assertThat(quoteFaults(409, "application/problem+json", PROBLEM.replace("expired", "lost")))
        .singleElement()
        .asString()
        .contains("promo_code_lost");
    assertThat(quoteFaults(503, "application/problem+json", PROBLEM))
        .singleElement()
        .asString()
        .contains("Retry-After");
  }

  @Test
  void anAcceptedRequestOutsideTheSpecIsAFault() {
    assertThat(
            OpenApi.find("POST", "/ops/rebuild")
                .orElseThrow()
                .faults(
                    Site.call(
                        "POST",
                        "/ops/rebuild",
                        Map.of(),
                        "{\"cohort_id\": \"a\", \"force\": true}"),
                    Reply.json(202, Map.of("cohort_id", "a"))))
        .singleElement()
        .asString()
        .contains("force");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "seconds": 3 | "seconds": 3, "email": "a@b.c" | email
      "seconds": 3 | ''                             | seconds
      "version": 1 | "version": 2                   | /version
      system       | ann                            | /actor
      10:00:00Z    | 10:00:00+03:00:01              | /occurred_at
      """)
  void anEventOfAnotherShapeIsAFault(String good, String bad, String named) {
    assertThat(OpenApi.eventFaults(EVENT.replace(good, bad)))
        .singleElement()
        .asString()
        .contains(named);
  }

  private static List<String> quoteFaults(int status, String type, String body) {
    return OpenApi.find("GET", "/cohorts/a/quote")
        .orElseThrow()
        .faults(
            Site.call("GET", "/cohorts/a/quote", Map.of(), null), Reply.text(status, type, body));
  }
}
