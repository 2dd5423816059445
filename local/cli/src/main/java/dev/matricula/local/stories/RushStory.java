package dev.matricula.local.stories;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** More students than seats, all at the same moment. */
public final class RushStory {
  private RushStory() {}

  static void play(Stage stage) {
    School school = stage.school;
    school.createCohort("rush", 10, Map.of());
    List<Client> students =
        IntStream.range(0, 60).mapToObj(n -> school.student("rush-" + n)).toList();
    stage.expect(
        "Replies, by status",
        count(atOnce(students, student -> student.post("/cohorts/rush/enrollments").status())),
        Map.of(201, 60L));
    Response all =
        Stage.await(
            () -> school.staff().get("/cohorts/rush/enrollments"),
            list -> !list.each("items", "status").contains("requested"));
    stage.expect(
        "Enrollments, by status",
        count(all.each("items", "status")),
        Map.of("pending_payment", 10L, "waitlisted", 50L));
    stage.expect(
        "Distinct places in line",
        all.each("items", "position").stream()
            .filter(place -> !place.equals("null"))
            .distinct()
            .count(),
        50L);
    stage.settle();
    Response seats = school.anyone().get("/cohorts/rush/seats");
    stage.expect(
        "Free, held and waiting, by the projection",
        List.of(seats.number("free"), seats.number("held"), seats.number("waiting")),
        List.of(0L, 10L, 50L));

    Client eager = school.student("eager");
    List<Response> replies =
        atOnce(Collections.nCopies(8, eager), student -> student.post("/cohorts/rush/enrollments"));
    stage.expect(
        "One student asks 8 times at once",
        count(replies.stream().map(Response::status).toList()),
        Map.of(201, 1L, 409, 7L));
    stage.expect(
        "Enrollments that those replies name",
        replies.stream().map(reply -> reply.text("enrollment_id")).distinct().count(),
        1L);
    stage.expect(
        "Their enrollments", eager.get("/me/enrollments").each("items", "status").size(), 1);
  }

  /** Each on a thread of its own, all let go together. */
  public static <T, R> List<R> atOnce(List<T> callers, Function<T, R> call) {
    ExecutorService threads = Executors.newFixedThreadPool(callers.size());
    java.util.concurrent.Phaser gate = new java.util.concurrent.Phaser(callers.size());
    try {
      return callers.stream()
          .map(
              caller ->
                  CompletableFuture.supplyAsync(
                      () -> {
                        gate.arriveAndAwaitAdvance();
                        return call.apply(caller);
                      },
                      threads))
          .toList()
          .stream()
          .map(CompletableFuture::join)
          .toList();
    } finally {
      threads.shutdown();
    }
  }

  public static <T> Map<T, Long> count(List<T> values) {
    return values.stream()
        .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
  }
}
