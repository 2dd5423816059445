package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** A list as a file that Excel opens rightly. */
public final class CsvExport {
  /** Keeps a file within the 6 MB that Lambda can return. */
  public static final int ROW_LIMIT = 20_000;

  private static final Pattern FORMULA =
      Pattern.compile("[\\t\\r\\n]|\\s*[=+@\uFF1D\uFF0B\uFF0D\uFF20-]");
  private static final int SIZE_LIMIT = 5_000_000;

  private enum Format {
    JSON,
    CSV
  }

  private CsvExport() {}

  public static boolean wanted(Request request) {
    return request.query("format", Format.class).orElse(Format.JSON) == Format.CSV;
  }

  /** Numbers stay numbers, and text that looks like a formula stays text. */
  public static Reply reply(String name, List<String> header, List<List<Object>> rows) {
    StringWriter file = new StringWriter();
    file.write('\uFEFF'); // without the mark, Excel reads the file in a local code page
    // Quoting every cell keeps it whole where Excel splits at semicolons.
    try (CsvWriter csv = CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(file)) {
      csv.writeRecord(header);
      rows.forEach(row -> csv.writeRecord(row.stream().map(CsvExport::cell).toList()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Reply reply = Reply.text(200, "text/csv; charset=utf-8", file.toString());
    if (rows.size() > ROW_LIMIT || Json.write(reply).getBytes(UTF_8).length > SIZE_LIMIT) {
      String limit = "An export holds at most " + ROW_LIMIT + " rows and 5 MB.";
      throw Refusal.tooLarge(limit + " Narrow it, or page through the JSON.");
    }
    return reply.with("Content-Disposition", "attachment; filename=\"" + name + ".csv\"");
  }

  private static String cell(Object value) {
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    String text =
        value instanceof Enum<?> word
            ? Json.word(word)
            : value instanceof Text plain ? plain.value() : value.toString();
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }
}
