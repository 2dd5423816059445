package dev.matricula.certification;

import static dev.matricula.certification.Certificate.Status.AWAITING_NAME;
import static dev.matricula.certification.Certificate.Status.ERASED;
import static dev.matricula.certification.Certificate.Status.REVOKED;
import static dev.matricula.certification.Certificate.Status.VALID;
import static dev.matricula.contracts.Facts.ID;
import static dev.matricula.contracts.Facts.access;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentId;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CertificateTest {
  private static final EnrollmentId AGAIN = new EnrollmentId("enr_2");
  private static final Certificate NAMELESS = Certificate.draft(access(), "1", START).earnedBy(ID);
  private static final Certificate ANNS = NAMELESS.named("Ann");

  private static String number(BigInteger random) {
    return Certificate.draft(access(), random.toString(16), START).number();
  }

  @Test
  void aNumberIsFourGroupsOfFiveSignsThatCannotBeMistakenOnPaper() {
    assertThat(IntStream.range(0, 32).mapToObj(digit -> number(BigInteger.valueOf(digit))))
        .doesNotHaveDuplicates()
        .allMatch(number -> number.matches("\\w{5}(-\\w{5}){3}"))
        .noneMatch(number -> number.matches(".*[ILOUa-z].*"));
  }

  @Test
  void eachOfAHundredRandomBitsChangesTheNumber() {
    assertThat(IntStream.range(0, 100).mapToObj(bit -> number(BigInteger.ZERO.setBit(bit))))
        .doesNotHaveDuplicates()
        .doesNotContain(number(BigInteger.ZERO));
  }

  @Test
  void itIsValidOnlyOnceItHasAName() {
    assertThat(NAMELESS.named(null).status()).isEqualTo(AWAITING_NAME);
    assertThat(NAMELESS.named("Ann").status()).isEqualTo(VALID);
  }

  @Test
  void itsNameIsFrozenUnlessStaffCorrectIt() {
    assertThat(ANNS.named("Anne").name()).isEqualTo("Ann");
    assertThat(ANNS.rename("Anne").name()).isEqualTo("Anne");
  }

  @Test
  void itIsLostWithTheLastEnrollmentThatEarnedIt() {
    Certificate once = ANNS.earnedBy(AGAIN).forfeitedBy(ID);

    assertThat(once.status()).isEqualTo(VALID);
    assertThat(once.forfeitedBy(AGAIN).status()).isEqualTo(REVOKED);
  }

  @Test
  void anEnrollmentEarnsItOnce() {
    assertThat(ANNS.earnedBy(ID).earnedBy()).containsExactly(ID);
  }

  @Test
  void oneThatWasLostToARefundComesBackAsItWasWhenItIsEarnedAgain() {
    assertThat(NAMELESS.forfeitedBy(ID).status()).isEqualTo(REVOKED);
    assertThat(NAMELESS.forfeitedBy(ID).earnedBy(AGAIN).status()).isEqualTo(AWAITING_NAME);
    assertThat(ANNS.forfeitedBy(ID).earnedBy(AGAIN).status()).isEqualTo(VALID);
  }

  @Test
  void revokingByStaffIsFinalAndKeepsItsFirstReason() {
    Certificate later = ANNS.revoke("Cheated").revoke("Again").earnedBy(AGAIN);

    assertThat(later.status()).isEqualTo(REVOKED);
    assertThat(later.reason()).isEqualTo("Cheated");
  }

  @Test
  void staffCanMakeALossToARefundFinal() {
    assertThat(ANNS.forfeitedBy(ID).revoke("Cheated").earnedBy(AGAIN).status()).isEqualTo(REVOKED);
  }

  @Test
  void erasingDropsTheNameAndTheReasonThatMayHoldIt() {
    Certificate erased = ANNS.revoke("Ann cheated").erase();

    assertThat(erased.name()).isNull();
    assertThat(erased.reason()).isNull();
  }

  @Test
  void erasingIsFinal() {
    Certificate erased = ANNS.erase();

    assertThat(
            List.of(
                erased.named("Ann"),
                erased.revoke("Cheated"),
                erased.forfeitedBy(ID),
                erased.earnedBy(AGAIN)))
        .map(Certificate::status)
        .containsOnly(ERASED);
  }
}
