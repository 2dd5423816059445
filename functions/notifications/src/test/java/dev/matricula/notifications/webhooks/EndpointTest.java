package dev.matricula.notifications.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonObject;
import dev.matricula.shared.outbox.Event;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointTest {
  @Test
  void theSettingListsEndpointsEachWithItsTypes() {
    assertThat(Endpoint.parse(" https://lms.test/in access.*,, https://crm.test  a.b c.d "))
        .map(each -> each.url().toString(), Endpoint::types)
        .containsExactly(
            tuple("https://lms.test/in", List.of("access.*")),
            tuple("https://crm.test", List.of("a.b", "c.d")));
  }

  @ParameterizedTest
  @CsvSource({
    "access.opened, access.opened, true",
    "access.opened, access.closed, false",
    "access.open, access.opened, false",
    "access.*, access.closed, true",
    "access.*, course.completed, false",
    "access.closed course.*, course.completed, true",
    "*, invoice.paid, true",
    "*, invoice.restated, false",
    "invoice.restated, invoice.restated, false"
  })
  void anEndpointWantsTheTypesThatItNamesButNoRestatement(
      String types, String type, boolean wanted) {
    Event event = new Event(type, 1, "e1", Instant.EPOCH, "a", 1, "c", "system", new JsonObject());
    assertThat(Endpoint.parse("https://lms.test " + types).get(0).wants(event)).isEqualTo(wanted);
  }

  @Test
  void aNameTellsTwoUrlsApartAndShowsNoToken() {
    assertThat(Endpoint.parse("https://lms.test/?token=one *, https://lms.test/?token=two *"))
        .map(Endpoint::name)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("lms\\.test-[0-9a-f]{8}"));
  }
}
