package dev.matricula.enrollment.roster;

import dev.matricula.shared.kernel.Refusal;
import java.util.List;

/**
 * Reads a cell of the paid column in the light of the others.
 *
 * @param hasYes so a cross may mean no
 * @param hasNumbers so a 1 may be an amount, or the first of several instalments
 * @param emptyMeans whether the sheet may hold an answer where a cell has none
 */
record PaidColumn(boolean hasYes, boolean hasNumbers, EmptyCell emptyMeans) {
  enum EmptyCell {
    NOT_PAID,
    SEE_CHECKBOX,
    SEE_COLOUR
  }

  static PaidColumn of(List<String> cells, EmptyCell emptyMeans) {
    List<PaidWord> words = cells.stream().map(PaidWord::of).toList();
    return new PaidColumn(
        words.contains(PaidWord.YES) || words.contains(PaidWord.PAID),
        words.contains(PaidWord.NUMBER),
        emptyMeans);
  }

  boolean read(String cell) {
    PaidWord word = PaidWord.of(cell);
    if (word == PaidWord.NUMBER || (hasNumbers && cell.startsWith("1"))) {
      throw Refusal.invalid(
          "paid",
          "must be yes or no. An amount or a date does not say that the whole price is paid");
    } else if (word == PaidWord.CROSS && hasYes) {
      throw Refusal.invalid("paid", "must be yes or no. Beside other marks, an x could be either");
    } else if (word == PaidWord.BLANK && emptyMeans == EmptyCell.SEE_CHECKBOX) {
      throw Refusal.invalid(
          "paid",
          "is empty, and the checkboxes that float over its column cannot be read. Type yes or no");
    } else if (word == PaidWord.BLANK && emptyMeans == EmptyCell.SEE_COLOUR) {
      throw Refusal.invalid(
          "paid",
          "is empty, and the empty cells of its column differ in colour, which may say who has paid. Type yes or no");
    } else if (word == PaidWord.OTHER) {
      throw Refusal.invalid("paid", "must be yes or no");
    }
    return word.isYes();
  }
}
