package dev.matricula.enrollment.cohort;

import dev.matricula.shared.kernel.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/** Checks CommonMark that other people's pages will show, so that none of it can run there. */
final class Markdown {
  private Markdown() {}

  static void requireSafe(String field, String text) {
    Deque<Node> unseen = new ArrayDeque<>(List.of(Parser.builder().build().parse(text)));
    while (!unseen.isEmpty()) {
      Node node = unseen.pop();
      if (node instanceof HtmlBlock || node instanceof HtmlInline) {
        throw Refusal.invalid(field, "must be Markdown with no raw HTML. To show a <, write &lt;");
      }
      String target =
          node instanceof Link link
              ? link.getDestination()
              : node instanceof Image image ? image.getDestination() : null;
      if (target != null && !target.matches("(?is)(https?://|mailto:|tel:|#).*")) {
        throw Refusal.invalid(field, "must link only to http, https, mailto and tel addresses");
      }
      for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
        unseen.push(child);
      }
    }
  }
}
