package dev.matricula.shared.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.Visitor;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest extends ContextTest {
  public static final class Counting implements Context {
    @Override
    public List<Kind<?>> kinds() {
      return List.of(Counter.KIND);
    }

    public static final class Api extends HttpFunction {
      private static final Permission OWNER =
          Permission.ownerOf(
              "counter", (work, request) -> List.of(PersonKey.ofSubject(request.path("id"))));

      public Api(Platform platform) {
        super(
            platform,
            List.of(
                Route.post("/own/{id}", OWNER, Api::raise),
                Route.postStepwise(
                    "/own-in-steps/{id}",
                    OWNER,
                    (transactions, request) -> transactions.call(work -> raise(work, request))),
                Route.post("/staff/{id}", Permission.STAFF, Api::raise),
                Route.post("/lms/{id}", Permission.LMS, Api::raise)));
      }

      private static Reply raise(UnitOfWork work, Request request) {
        return Reply.ok(Map.of("count", Counter.raise(work, request.path("id"))));
      }
    }
  }

  RoutesTest() {
    super(new Counting());
  }

  @ParameterizedTest
  @CsvSource({
    "/own/ann, 401 200 404 403 200",
    "/own-in-steps/ann, 401 200 404 403 200",
    "/staff/ann, 401 403 403 403 200",
    "/lms/ann, 401 403 403 200 200"
  })
  void aRoutesPermissionIsCheckedBeforeItsUseCaseRuns(String path, String statuses) {
    List<String> got =
        Stream.of(anyone(), student("ann"), student("bob"), lms(), staff())
            .map(caller -> "" + caller.post(path).status())
            .toList();
    assertThat(String.join(" ", got)).isEqualTo(statuses);
    assertThat(platform.published).hasSize(Collections.frequency(got, "200"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/own/ann", "/own-in-steps/ann"})
  void aRequestRepeatedWithItsKeyGetsItsFirstReply(String path) {
    Visitor ann = student("ann").with("Idempotency-Key", "k");
    Answer again = given(ann.post(path)).when(() -> ann.post(path)).then().answer();
    assertThat(again.number("count")).isEqualTo(1);
    assertThat(again.headers()).containsEntry("Idempotent-Replayed", "true");
  }

  @Test
  void aKeyCannotBeUsedForAnotherRequest() {
    Visitor keyed = staff().with("Idempotency-Key", "k");
    given(keyed.post("/staff/a"))
        .when(() -> keyed.post("/staff/b"))
        .thenRefused("idempotency_key_reused");
  }

  @Test
  void aMisspeltParameterIsRefused() {
    given().when(() -> staff().post("/staff/a?dryrun=true")).thenRefused("invalid");
  }
}
