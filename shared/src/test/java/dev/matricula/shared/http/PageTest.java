package dev.matricula.shared.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageTest extends ContextTest {
  public static final class Listing implements Context {
    @Override
    public List<Kind<?>> kinds() {
      return List.of(Counter.KIND);
    }

    public static final class Api extends HttpFunction {
      public Api(Platform platform) {
        super(platform, List.of(Route.get("/at-most/{n}", Permission.PUBLIC, Api::list).paged()));
      }

      private static Reply list(UnitOfWork work, Request request) {
        Range range = Range.of("counters", Integer.parseInt(request.path("n")));
        return Reply.ok(Page.read(work, request, Counter.KIND, range, page -> page));
      }
    }
  }

  PageTest() {
    super(new Listing());
  }

  @BeforeEach
  void thereAreThreeCounters() {
    Stream.of("a", "b", "c")
        .forEach(id -> platform.transactions().run(work -> Counter.raise(work, id)));
  }

  @ParameterizedTest
  @CsvSource({"0, 3, a b c", "2, 3, a b", "2, 1, a"})
  void aPageHoldsWhatIsAskedForUpToItsRangesOwnLimit(int most, int asked, String ids) {
    assertThat(anyone().get("/at-most/" + most + "?limit=" + asked).each("items", "id"))
        .containsExactly(ids.split(" "));
  }

  @Test
  void aPageThatWasCutShortLeadsToTheRest() {
    Answer rest =
        anyone().get("/at-most/2?cursor=" + anyone().get("/at-most/2").text("next_cursor"));
    assertThat(rest.each("items", "id")).containsExactly("c");
    assertThat(rest.text("next_cursor")).isEqualTo("null");
  }
}
