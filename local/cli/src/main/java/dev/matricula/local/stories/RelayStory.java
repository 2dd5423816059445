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

  static void play(Demo demo) {
    School school = demo.school;
    school.createCohort("faulty", 5, Map.of());
    demo.settle();
    Faults faults = demo.stack.faults();
    faults.failRelayDeletes(3);
    faults.rejectBusEntries(3);
    demo.say("Faults to come, half in the relay and half on the bus", faults.pending());
    Client egor = school.student("egor");
    String enrollment = School.enroll(egor, "faulty");
    school.pay(enrollment, School.PRICE, true);
    Response access =
        Demo.await(
            () -> {
              demo.stack.sweep("OutboxSweep");
              return egor.get(enrollment + "/access");
            },
            reply -> reply.status() == 200 && faults.pending() == 0);
    demo.say("Faults left", faults.pending());
    demo.expect("Egor enrolls and pays meanwhile. His access", access.text("status"), "open");
    demo.settle();
    demo.expect(
        "Each event, and how often it is on his timeline",
        // Whether the invoice is updated depends on whether his payment came before it.
        RushStory.count(Lists.without(demo.timeline(enrollment), "invoice.updated"::equals)),
        Map.ofEntries(
            Map.entry("enrollment.seat_held", 1L),
            Map.entry("invoice.issued", 1L),
            Map.entry("payment.received", 1L),
            Map.entry("invoice.paid", 1L),
            Map.entry("enrollment.confirmed", 1L),
            Map.entry("access.opened", 1L)));
    demo.expect("Confirmations by mail", school.subjects("egor", "confirmed").size(), 1);
    demo.expect(
        "Confirmed seats", school.anyone().get("/cohorts/faulty/seats").number("confirmed"), 1L);
  }
}
