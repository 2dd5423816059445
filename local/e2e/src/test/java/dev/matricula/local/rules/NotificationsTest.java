package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NotificationsTest extends InMemory {

  @Test
  void anLmsFollowsAccessAndReportsCompletion() {
    ExampleLms lms = connectLms("");
    String ann = confirmed("ann");
    staff.post(confirmed("bob") + "/cancel");
    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    lms.graduate(
            school.anyone().bearing(school.token(Map.of("sub", "lms", "roles", List.of("lms")))),
            "c",
            lms.members("CS-101"))
        .expect(200);
    staff.get(ann + "/certificate").expect(200);
  }

  @Test
  void anEndpointThatIsDownForHoursIsRetriedAndHoldsUpNeitherMailNorOtherEndpoints() {
    ExampleLms lms = connectLms(", https://crm.test/in enrollment.confirmed access.opened");
    List<String> atCrm = new ArrayList<>();
    world
        .hosts()
        .put(
            "crm.test",
            call -> Reply.empty(atCrm.add(Json.read(call.body(), Event.class).type()) ? 200 : 500));
    world.hosts().put("lms.test", call -> Reply.empty(503));
    confirmed("ann");
    assertThat(school.subjects("ann", "confirmed")).hasSize(1);
    world.pass(Duration.ofHours(10));
    world.hosts().put("lms.test", lms);
    world.pass(Duration.ofHours(2));
    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    assertThat(atCrm).containsExactlyInAnyOrder("enrollment.confirmed", "access.opened");
  }
}
