package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.outbox.Event;
import java.util.List;
import org.junit.jupiter.api.Test;

class SurchargeMailTest extends MailTest {
  private static final String MOVED = "You have been moved to Systems";
  private static final String SURCHARGE = "a surcharge of €50.00, which is due by 3 February";

  @Test
  void aSurchargeWaitsUntilTheLedgerKnowsOfIt() {
    given(invoiceIssued(), heard(INVOICE_PAID, 2, ledger("paid")));
    when(() -> transferred(200)).thenNothingIsSent();
    assertThat(when(() -> ledgerAsks(3)).thenSent(MOVED).text())
        .contains(SURCHARGE, CLASSROOM, PAY_LINK)
        .doesNotContain("nothing more to pay", "next payment");
  }

  @Test
  void aFreeSeatsSurchargeWaitsForItsFirstPayLinkAndHoldsNoSeat() {
    given(transferred(0), ledgerAsks(2));
    assertThat(when(this::invoiceIssued).thenSent(MOVED).text()).contains(SURCHARGE, PAY_LINK);
  }

  @Test
  void aSurchargeThatIsPaidIsNotAskedFor() {
    given(invoiceIssued(), heard(INVOICE_PAID, 4, ledgerWith("paid", "instalments", 2)));
    assertThat(when(() -> transferred(200)).text())
        .contains("nothing more to pay")
        .doesNotContain("€", PAY_LINK);
  }

  @Test
  void aSurchargeIsGivenBesideAnInstalmentThatIsDueSooner() {
    given(invoiceIssued(), heard(INVOICE_UPDATED, 2, askingFor(2)));
    assertThat(when(() -> heard(TRANSFERRED, 4, owing(2, "surcharge", eur(50)))).text())
        .contains("surcharge of €50.00, which is due by 3 April", "€50.00, is due by 3 February");
  }

  @Test
  void aPlansLastPartIsNoSurcharge() {
    given(invoiceIssued(), heard(INVOICE_UPDATED, 2, askingFor(2)));
    assertThat(when(() -> heard(TRANSFERRED, 4, owing(2))).text())
        .contains("adds nothing to the price", "€50.00, is due by 3 February")
        .doesNotContain("surcharge", "nothing more to pay");
  }

  private Event transferred(long price) {
    List<Schedule.Part> parts =
        List.of(new Schedule.Part(third(1), eur(price)), PLAN.parts().get(1));
    return heard(
        TRANSFERRED,
        4,
        owing(
            2,
            "price",
            eur(price + 50),
            "surcharge",
            eur(50),
            "schedule",
            new Schedule(parts, PLAN.grace()),
            "next_instalment",
            null));
  }

  private Event ledgerAsks(long version) {
    return heard(INVOICE_UPDATED, version, askingFor(2, "due", eur(50), "instalments", 2));
  }
}
