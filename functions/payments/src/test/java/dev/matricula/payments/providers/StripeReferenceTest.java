package dev.matricula.payments.providers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A payment link names its account by a reference alone, and the account may take other business.
 */
class StripeReferenceTest {
  @ParameterizedTest
  @CsvSource({"enr_1, true", "ord_0123456789abcdef0123456789abcdef, true", "ord_17, false"})
  void onlyAReferenceThatCouldBeOursCounts(String reference, boolean ours) {
    String session =
        """
        {"id": "cs_1", "status": "complete", "payment_status": "paid", "payment_intent": "pi_1",
         "amount_total": 100, "currency": "eur", "client_reference_id": "%s"}
        """
            .formatted(reference);
    assertThat(Json.read(session, StripeObjects.Session.class).notice(false).isPresent())
        .isEqualTo(ours);
  }
}
