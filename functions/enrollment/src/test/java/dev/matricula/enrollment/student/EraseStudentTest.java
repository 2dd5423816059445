package dev.matricula.enrollment.student;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.accounts.Accounts;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.testkit.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EraseStudentTest extends EnrollmentFixture {
  private final List<String> deletedAccounts = new ArrayList<>();

  @BeforeEach
  void theSchoolHasItsOwnUserPool() {
    platform.settings.put("USER_POOL", "pool");
    platform.provide(
        Accounts.class,
        new Accounts() {
          @Override
          public void delete(String user) {
            deletedAccounts.add(user);
          }

          @Override
          public void makeStaff(EmailAddress address) {
            throw new AssertionError();
          }

          @Override
          public void dismiss(EmailAddress address) {
            throw new AssertionError();
          }
        });
    cohortOf(5);
  }

  private Answer erase(String address, String subject) {
    return staff().post("/students/erase", json("email", address, "student_id", subject));
  }

  private Answer eraseAnn() {
    return erase("ann@example.com");
  }

  /** An enrollment that has ended, in the name of "subject Lee". */
  private Answer onceEnrolled(String subject, String address) {
    named(subject, student(subject, address).post(ENROLL).expect(201));
    return cancel(subject);
  }

  @Test
  void allThatIsTheirsGoesWhicheverAddressTheyUsed() {
    Outcome erased =
        given(
                onceEnrolled("ann", "old@example.com"),
                onceEnrolled("ann", "ann@example.com"),
                enrollByStaff("old"),
                cancel("old"))
            .when(this::eraseAnn)
            .then(ERASED, ERASED, ERASED);

    assertThat(erased.answer().number("enrollments")).isEqualTo(3);
    assertThat(erased.data(ERASED).student()).isNull();
    assertThat(kindsThatHold("ann Lee")).isEmpty();
    assertThat(kindsThatHold("@example.com")).isEmpty();
    assertThat(deletedAccounts).containsExactly("ann", "ann@example.com");
  }

  @Test
  void erasingAgainFindsNothingAndNeitherDoesASearch() {
    given(onceEnrolled("ann", "ann@example.com"), eraseAnn()).when(this::eraseAnn).then();

    assertThat(staff().get("/enrollments?email=ann@example.com").each("items", "status")).isEmpty();
  }

  @Test
  void anErasedEnrollmentStillLeadsToWhatItsStudentHasDoneSince() {
    given(
            onceEnrolled("ann", "ann@example.com"),
            eraseAnn(),
            onceEnrolled("ann", "new@example.com"))
        .when(this::eraseAnn)
        .then(ERASED);
  }

  @Test
  void moreEnrollmentsThanOneTransactionTakesAllGo() {
    IntStream.range(0, 60).forEach(n -> onceEnrolled("ann", "ann@example.com"));

    assertThat(eraseAnn().number("enrollments")).isEqualTo(60);
  }

  @Test
  void theProfileAndAccountOfSomeoneWhoNeverEnrolledGoToo() {
    given(student("ann").put("/me", json("name", "Ann Lee")), eraseAnn());

    assertThat(kindsThatHold("Ann Lee")).isEmpty();
    assertThat(deletedAccounts).contains("ann");
  }

  @Test
  void ofTwoPeopleWhoHaveUsedOneAddressOnlyTheOneWhoIsNamedGoes() {
    given(
            onceEnrolled("ana", "info@example.com"),
            onceEnrolled("ana", "own@example.com"),
            onceEnrolled("ben", "info@example.com"))
        .when(() -> erase("info@example.com"))
        .thenRefused("several_students");

    given().when(() -> erase("info@example.com", "ben")).then(ERASED);

    assertThat(kindsThatHold("ben Lee")).isEmpty();
    assertThat(kindsThatHold("ana Lee")).containsExactly("enrollment", "enrollment");
    assertThat(deletedAccounts).containsExactly("ben");
  }

  @Test
  void namingOnePersonSparesTheProfileOfAnotherAtThatAddress() {
    given(
        student("ana", "info@example.com").put("/me", json("name", "Ana Roe")),
        erase("info@example.com", "ben"));

    assertThat(kindsThatHold("Ana Roe")).containsExactly("profile");
  }

  @Test
  void anEnrollmentByAddressAloneGoesWithWhoeverIsNamed() {
    given(enrollByStaff("info"), cancel("info"))
        .when(() -> erase("info@example.com", "ben"))
        .then(ERASED);
  }

  @Test
  void accountsThatHaveAllHadJustTheOneAddressGoTogether() {
    given(onceEnrolled("first", "ann@example.com"), onceEnrolled("second", "ann@example.com"))
        .when(this::eraseAnn)
        .then(ERASED, ERASED);
  }

  @Test
  void aBlankStudentIdIsRefused() {
    given().when(() -> erase("ann@example.com", " ")).thenRefused("invalid");
  }

  @Test
  void nobodyIsErasedWhileTheyHaveASeatToPayFor() {
    given(enroll("ann"), at(STARTS)).when(this::eraseAnn).thenRefused("student_has_seat");

    assertThat(deletedAccounts).isEmpty();
  }

  @Test
  void aConfirmedStudentIsErasedOnlyOnceTheCohortHasStarted() {
    given(confirmed("ann"), at(STARTS.minusMillis(1)))
        .when(this::eraseAnn)
        .thenRefused("student_has_seat");
    given(at(STARTS)).when(this::eraseAnn).then(ERASED);
  }

  @Test
  void nobodyIsErasedWhileMoneyIsOwedToThem() {
    given(confirmed("ann"), cancel("ann")).when(this::eraseAnn).thenRefused("money_owed");
    given(ledgerSays("ann", INVOICE_CLOSED, 5, "closed")).when(this::eraseAnn).then(ERASED);
  }

  @Test
  void staffCannotDeleteTheAccountThatTheyAreSignedInWith() {
    given().when(() -> erase("office@school.example")).thenRefused("own_account");
  }
}
