package dev.matricula.notifications.webhooks;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.learning.AccessEvents.CLOSED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.notifications.NotificationsContext;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Secrets;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.testkit.ContextTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SendWebhooksTest extends ContextTest {
  private static final String KEY = "a".repeat(32);
  private static final String OLD_KEY = "b".repeat(32);

  private final List<Web.Call> calls = new ArrayList<>();
  private final Event opened = event(OPENED, 1, access());
  private Supplier<Integer> lmsStatus = () -> 200;

  SendWebhooksTest() {
    super(new NotificationsContext());
    platform.settings.put("ENDPOINTS", "https://lms.test access.*, https://crm.test *");
    platform.settings.put("WEBHOOK_SECRET", "secret");
    platform.provide(Secrets.class, id -> Json.write(new SendWebhooks.Keys(KEY, null)));
    platform.provide(Mailer.class, mail -> {});
    platform.provide(
        Web.class,
        call -> {
          calls.add(call);
          return new Web.Answer(
              call.uri().getHost().equals("lms.test") ? lmsStatus.get() : 204, "");
        });
  }

  @Test
  void anEventGoesToEachEndpointThatWantsIt() {
    given(heard(opened), heard(CohortEvents.UPDATED, 1, cohort()));
    assertThat(hosts()).containsExactly("lms.test", "crm.test", "crm.test");
  }

  @Test
  void aSchoolWithoutEndpointsCallsAndStoresNothing() {
    platform.settings.remove("ENDPOINTS");
    given(heard(opened));
    assertThat(calls).isEmpty();
    assertThat(platform.items()).isEmpty();
  }

  @Test
  void theBodyIsTheEventSignedUnderItsId() {
    given(heard(opened));
    assertThat(Json.read(calls.get(0).body(), Event.class)).isEqualTo(opened);
    assertThat(calls.get(0).headers()).containsEntry("webhook-id", opened.eventId());
    assertThat(Stream.of(KEY, OLD_KEY).filter(this::signs)).containsExactly(KEY);
  }

  @Test
  void whileTheKeyIsBeingChangedBothSign() {
    platform.provide(Secrets.class, id -> Json.write(new SendWebhooks.Keys(KEY, OLD_KEY)));
    given(heard(opened));
    assertThat(List.of(KEY, OLD_KEY)).allMatch(this::signs);
  }

  @Test
  void aRepeatedEventIsNotSentAgain() {
    given(heard(opened), heard(opened));
    assertThat(hosts()).containsExactly("lms.test", "crm.test");
  }

  @ParameterizedTest
  @ValueSource(ints = {302, 404, 503})
  void anEndpointThatRefusesIsTriedAgainAndTheOthersAreSpared(int status) {
    lmsStatus = () -> status;
    assertThat(attempt(1)).isFalse();
    lmsStatus = () -> 200;
    assertThat(attempt(2)).isTrue();
    assertThat(hosts()).containsExactly("lms.test", "crm.test", "lms.test");
    assertThat(logged("INFO", "status")).containsExactly(status, 204, 200);
  }

  @Test
  void anEndpointThatGivesNoAnswerHoldsUpNoOther() {
    lmsStatus =
        () -> {
          throw new Unavailable("No answer came");
        };
    assertThat(attempt(1)).isFalse();
    assertThat(hosts()).containsExactly("lms.test", "crm.test");
    assertThat(logged("WARN", "message")).hasSize(1);
  }

  @Test
  void aStudentIsNamedUntilTheyAreErased() {
    given(heard(CONFIRMED, 2, enrollment("confirmed")), heard(opened));
    assertThat(calls).hasSize(3).allMatch(call -> call.body().contains("ann@example.com"));
  }

  @Test
  void aLateEventDoesNotNameAStudentWhoHasBeenErased() {
    given(erased(), heard(CONFIRMED, 2, enrollment("confirmed")), heard(opened));
    assertThat(calls).hasSize(4).noneMatch(call -> call.body().contains("ann@example.com"));
  }

  @Test
  void aBuyerIsNamedUntilTheyAreErased() {
    given(
        heard(OrderEvents.PLACED, 1, order("pending_payment")),
        heard(OrderEvents.ERASED, 3, order("paid", "buyer", null)),
        heard(OrderEvents.PAID, 2, order("paid")));
    assertThat(calls)
        .map(call -> call.body().contains("bea@example.com"))
        .containsExactly(true, false, false);
  }

  @Test
  void closedAccessKeepsTheAddressOfAnErasedStudent() {
    given(erased(), heard(CLOSED, 2, access()));
    assertThat(calls.get(calls.size() - 1).body()).contains("access.closed", "ann@example.com");
  }

  private Event erased() {
    return heard(ERASED, 3, enrollment("confirmed", "student", null));
  }

  private boolean attempt(int number) {
    return deliver(functions(NotificationsContext.Webhooks.class).get(0), opened, "m1", number);
  }

  private boolean signs(String key) {
    Web.Call call = calls.get(0);
    return StandardWebhooks.isSigned(
        key, name -> Optional.ofNullable(call.headers().get(name)), call.body());
  }

  private List<String> hosts() {
    return calls.stream().map(call -> call.uri().getHost()).toList();
  }

  private List<Object> logged(String level, String field) {
    return platform.logs.stream()
        .filter(line -> line.get("message").equals("webhook") && line.get("level").equals(level))
        .map(line -> line.get(field))
        .toList();
  }
}
