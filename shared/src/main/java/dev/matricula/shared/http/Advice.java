package dev.matricula.shared.http;

import java.util.Map;

/** What a page tells a person whose link leads nowhere, where a program would get a problem. */
public record Advice(String heading, String text) {
  private static final Advice TRY_AGAIN =
      new Advice(
          "This page cannot be shown right now",
          "The fault is ours. Please reload the page in a minute.");

  Reply page(Reply problem, String school) {
    Advice shown = problem.status() < 500 ? this : TRY_AGAIN;
    Map<String, ?> values = Map.of("school", school, "heading", shown.heading, "text", shown.text);
    return Reply.page(problem.status(), Templates.render("shared/advice.html", values));
  }
}
