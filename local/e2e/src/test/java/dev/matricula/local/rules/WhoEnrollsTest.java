package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhoEnrollsTest extends InMemory {
  private static final String ENROLL = "/cohorts/c/enrollments";

  private Client as(String address) {
    return signedIn(Map.of("sub", address, "email", address));
  }

  @BeforeEach
  void cohort() {
    school.createCohort("c", 20, Map.of());
  }

  @Test
  void aStudentEnrollsOnlyUnderAVerifiedAddress() {
    Map<String, Object> stranger =
        Map.of("student", Map.of("email", "victim@example.com", "name", "Click here"));
    assertThat(signedIn(Map.of("sub", "eve")).post(ENROLL, stranger).expect(403).text("code"))
        .isEqualTo("email_not_verified");
    signedIn(Map.of("sub", "eve", "email", "victim@example.com", "email_verified", false))
        .post(ENROLL)
        .expect(403);
    assertThat(world.mail()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "me+1@example.com, me+2@example.com, me+3@example.com",
    "me@example.com, me+a@example.com, me+b+c@example.com",
    "a.b@gmail.com, ab+1@googlemail.com, ab@gmail.com"
  })
  void oneMailboxHasAtMostTwoUnpaidPlaces(String first, String second, String third) {
    String one = School.enroll(as(first), "c");
    School.enroll(as(second), "c");
    assertThat(as(third).post(ENROLL).expect(409).text("code")).isEqualTo("too_many_unpaid");

    school.pay(one, PRICE, true);
    as(third).post(ENROLL).expect(201);
  }

  @Test
  void sixAliasesAtOnceGetTwoPlacesAndStaffAreNotLimited() {
    assertThat(
            atOnce(
                IntStream.range(0, 6)
                    .<Function<School, Response>>mapToObj(
                        n -> inside -> inside.student("me+" + n).post(ENROLL))
                    .toList()))
        .filteredOn(reply -> reply.status() == 201)
        .hasSize(2);
    staff.post(ENROLL, Map.of("student", Map.of("email", "me+9@example.com"))).expect(201);
  }

  @Test
  void aPersonUsesACodeOnceUnlessTheUseWasGivenBack() {
    staff.put("/promo-codes/free", Map.of("percent_off", 100, "max_uses", 10));
    staff.put("/promo-codes/half", Map.of("percent_off", 50));
    Function<String, Response> enroll =
        code -> school.student("ann").post(ENROLL, Map.of("promo_code", code));
    for (String code : List.of("half", "half", "free")) {
      staff.post(
          "/enrollments/" + enroll.apply(code).expect(201).text("enrollment_id") + "/cancel");
    }

    assertThat(enroll.apply("free").expect(409).text("code")).isEqualTo("promo_code_already_used");
    as("ann+2@example.com").post(ENROLL, Map.of("promo_code", "free")).expect(409);
    signedIn(Map.of("sub", "ann", "email", "new@example.com"))
        .post(ENROLL, Map.of("promo_code", "free"))
        .expect(409);
  }

  @Test
  void afterThirtyWrongCodesEveryCodeWaitsForTenMinutes() {
    staff.put("/promo-codes/right", Map.of("percent_off", 10));
    Client ann = school.student("ann");
    for (int n = 0; n < 30; n++) {
      school.anyone().get("/cohorts/c/quote?promo_code=w" + n).expect(422);
      (n % 2 == 0
              ? ann.get("/cohorts/c/quote?promo_code=w" + n)
              : ann.post(ENROLL, Map.of("promo_code", "w" + n)))
          .expect(422);
    }

    assertThat(
            school
                .anyone()
                .get("/cohorts/c/quote?promo_code=right")
                .expect(429)
                .header("Retry-After"))
        .matches("\\d+");
    ann.post(ENROLL, Map.of("promo_code", "right")).expect(429);
    school.anyone().get("/cohorts/c/quote").expect(200);
    school.student("bob").get("/cohorts/c/quote?promo_code=right").expect(200);
    world.pass(Duration.ofMinutes(10));
    ann.post(ENROLL, Map.of("promo_code", "right")).expect(201);
  }

  @ParameterizedTest
  @CsvSource({
    "straße.example, xn--strae-oqa.example",
    "ΟΔΟΣ.example, xn--pxavbq.example",
    "пошта.укр, xn--80a1acn3a.xn--j1amh",
    "भारत.example, xn--h2brj9c.example"
  })
  void aDomainInAnyScriptIsMailedByIdna2008(String domain, String ascii) {
    as("ann@" + domain).post(ENROLL).expect(201);
    assertThat(world.mail().get(0).to().ascii()).isEqualTo("ann@" + ascii);
    assertThat(staff.get("/enrollments?email=ann@" + ascii).each("items", "status")).hasSize(1);
  }
}
