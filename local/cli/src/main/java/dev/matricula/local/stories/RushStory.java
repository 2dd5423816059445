package dev.matricula.local.stories;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** More students than seats, all at the same moment. */
public final class RushStory {
  private static final String ENROLLMENTS = "/cohorts/rush/enrollments";

  private RushStory() {}

  static void play(Demo demo) {
    School school = demo.school;
    school.createCohort("rush", 10, Map.of());
    List<Client> students =
        IntStream.range(0, 60).mapToObj(n -> school.student("rush-" + n)).toList();
    demo.expect("Replies, by status", statuses(enrollAtOnce(students)), Map.of(201, 60L));
    Response all =
        Demo.await(
            () -> school.staff().get(ENROLLMENTS),
            list -> !list.each("items", "status").contains("requested"));
    demo.expect(
        "Enrollments, by status",
        count(all.each("items", "status")),
        Map.of("pending_payment", 10L, "waitlisted", 50L));
    List<String> places = Lists.without(all.each("items", "position"), "null"::equals);
    demo.expect("Distinct places in line", places.stream().distinct().count(), 50L);
    demo.settle();
    Response seats = school.anyone().get("/cohorts/rush/seats");
    demo.expect(
        "Free, held and waiting, by the projection",
        List.of(seats.number("free"), seats.number("held"), seats.number("waiting")),
        List.of(0L, 10L, 50L));

    Client eager = school.student("eager");
    List<Response> replies = enrollAtOnce(Collections.nCopies(8, eager));
    demo.expect("One student asks 8 times at once", statuses(replies), Map.of(201, 1L, 409, 7L));
    demo.expect(
        "Enrollments that those replies name",
        replies.stream().map(reply -> reply.text("enrollment_id")).distinct().count(),
        1L);
    demo.expect(
        "Their enrollments", eager.get("/me/enrollments").each("items", "status").size(), 1);
  }

  /** Each on a thread of its own, all let go together. */
  private static List<Response> enrollAtOnce(List<Client> students) {
    Phaser allReady = new Phaser(students.size());
    List<CompletableFuture<Response>> replies = new ArrayList<>();
    for (Client student : students) {
      Supplier<Response> enroll =
          () -> {
            allReady.arriveAndAwaitAdvance();
            return student.post(ENROLLMENTS);
          };
      replies.add(CompletableFuture.supplyAsync(enroll, task -> new Thread(task).start()));
    }
    return replies.stream().map(CompletableFuture::join).toList();
  }

  private static Map<Integer, Long> statuses(List<Response> replies) {
    return count(replies.stream().map(Response::status).toList());
  }

  public static <T> Map<T, Long> count(List<T> values) {
    return values.stream()
        .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
  }
}
