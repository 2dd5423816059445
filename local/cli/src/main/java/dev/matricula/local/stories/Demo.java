package dev.matricula.local.stories;

import dev.matricula.local.stack.Stack;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.awaitility.Awaitility;

/** Where a story plays. Each step prints what the stack really answered, and checks it. */
public final class Demo {
  final Stack stack;
  final School school;
  private final LmsInbox lms;
  private final Consumer<String> output;

  public Demo(Stack stack, LmsInbox lms, Consumer<String> output) {
    this.stack = stack;
    this.school = stack.school();
    this.lms = lms;
    this.output = output;
  }

  public static <T> T await(Callable<T> probe, Predicate<T> condition) {
    return Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(150))
        .atMost(Duration.ofSeconds(90))
        .until(probe, condition);
  }

  void say(String what, Object answer) {
    output.accept(what + ": " + answer);
  }

  void expect(String what, Object actual, Object expected) {
    say(what, actual);
    if (!actual.equals(expected)) {
      throw new AssertionError(what + ": expected " + expected + " but was " + actual);
    }
  }

  /** Waits until that field of that resource has the value. */
  Response eventually(String what, Client who, String path, String field, String expected) {
    Response reply = await(() -> who.get(path), answer -> answer.text(field).equals(expected));
    say(what, reply.text(field));
    return reply;
  }

  /** Waits for a mail with the word in its subject, and returns its text. */
  String mail(String student, String word) {
    String subject = await(() -> school.subjects(student, word), found -> !found.isEmpty()).get(0);
    say("Mail to " + student, subject);
    Response all = school.mail(student);
    return all.text("items." + all.each("items", "subject").indexOf(subject) + ".text");
  }

  /** Waits until the LMS's last word on that enrollment is an event of that type. */
  void lmsHears(String enrollment, String type) {
    say("The LMS is told", await(() -> lms.newest(School.idOf(enrollment)), type::equals));
  }

  /** Waits until nothing is on its way, so that a count of what happened is final. */
  void settle() {
    stack.awaitQuiet();
  }

  List<String> timeline(String enrollment) {
    return school.staff().get(enrollment + "/timeline").each("items", "type");
  }
}
