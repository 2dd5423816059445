package dev.matricula.local.stories;

import dev.matricula.local.stack.Faults;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Lists;
import java.util.Map;

/** Events go out twice or not at all, until the stream or the sweep has put it right. */
final class RelayStory {
  private RelayStory() {}

  static void play(Stage stage) {
    School school = stage.school;
    school.createCohort("faulty", 5, Map.of());
    stage.settle();
    Faults faults = stage.stack.faults();
    faults.failRelayDeletes(3);
    faults.rejectBusEntries(3);
    stage.say("Faults to come, half in the relay and half on the bus", faults.pending());
    Client egor = school.student("egor");
    String enrollment = School.enroll(egor, "faulty");
    school.pay(enrollment, School.PRICE, true);
    Response access =
        Stage.await(
            () -> {
              stage.stack.sweep("OutboxSweep");
              return egor.get(enrollment + "/access");
            },
            reply -> reply.status() == 200 && faults.pending() == 0);
    stage.say("Faults left", faults.pending());
    stage.expect("Egor enrolls and pays meanwhile. His access", access.text("status"), "open");
    stage.settle();
    stage.expect(
        "Each event, and how often it is on his timeline",
        // Whether the invoice is updated depends on whether his payment came before it.
        RushStory.count(Lists.without(stage.timeline(enrollment), "invoice.updated"::equals)),
        Map.ofEntries(
            Map.entry("enrollment.seat_held", 1L),
            Map.entry("invoice.issued", 1L),
            Map.entry("payment.received", 1L),
            Map.entry("invoice.paid", 1L),
            Map.entry("enrollment.confirmed", 1L),
            Map.entry("access.opened", 1L)));
    stage.expect("Confirmations by mail", school.subjects("egor", "confirmed").size(), 1);
    stage.expect(
        "Confirmed seats", school.anyone().get("/cohorts/faulty/seats").number("confirmed"), 1L);
  }
}
