package dev.matricula.enrollment.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A description is Markdown that other people's pages can show. */
class DescriptionTest extends EnrollmentFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Title\n\n- one\n- **two**\n\n> a < b &lt;b&gt;",
        "`<script>` and\n\n```html\n<script>alert(1)</script>\n```",
        "[a](https://school.example) [b](HTTP://school.example) [c](#top) [d](tel:+4912)",
        "<office@school.example> <https://school.example> ![logo](https://school.example/l.png)"
      })
  void markdownIsKeptAsItWasWritten(String text) {
    assertThat(cohortOf(5, "description", text).expect(201).text("description")).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>alert(1)</script>",
        "First\n\n> - a <img src=x onerror=alert(1)> b",
        "<!-- hidden -->",
        "[a](javascript:alert(1))",
        "[a](java&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "![a](data:text/html,x)",
        "[a]\n\n[a]: javascript:alert(1)"
      })
  void rawHtmlAndLinksThatCouldRunAreRefused(String text) {
    assertThat(cohortOf(5, "description", text).expect(422).text("field")).isEqualTo("description");
  }

  @ParameterizedTest
  @CsvSource({">, ''", "'- ', ''", "*, *", "'*a ', ' a*'", "[, ]", "![, ](#)"})
  void nestingAsDeepAsTheSizeAllowsIsCheckedToItsCore(String open, String close) {
    int depth = (10_000 - 5) / (open + close).length();

    cohortOf(5, "description", open.repeat(depth) + "a" + close.repeat(depth)).expect(201);
    cohortOf(5, "description", open.repeat(depth) + "a <b>" + close.repeat(depth)).expect(422);
  }
}
