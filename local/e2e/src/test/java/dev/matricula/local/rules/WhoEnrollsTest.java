package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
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
