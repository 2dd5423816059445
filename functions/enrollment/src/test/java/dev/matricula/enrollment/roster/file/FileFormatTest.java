package dev.matricula.enrollment.roster.file;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.enrollment.roster.RosterUploads;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileFormatTest extends RosterUploads {
  @ParameterizedTest
  @CsvSource({"META-INF/manifest.xml, .ods", "Index/Document.iwa, .numbers", "a.csv, zip archive"})
  void anotherKindOfArchiveIsNamed(String part, String format) {
    for (String type : new String[] {"text/csv", Xlsx.TYPE}) {
      assertRefused(
          upload(Xlsx.zip(Map.of(part, "")), type, ""), 400, "unsupported_format", format);
    }
  }

  @Test
  void aFileThatIsNotWhatItsTypeSaysIsToldSo() {
    byte[] book = new Xlsx().sheet("S", row(1, "Name", "Email")).bytes();
    assertRefused(upload(new byte[0], Xlsx.TYPE, ""), 422, "missing_column", "empty");
    assertRefused(upload(book, "text/csv", ""), 400, "wrong_media_type", Xlsx.TYPE);
    assertRefused(
        upload("email,name".getBytes(UTF_8), Xlsx.TYPE, ""), 400, "wrong_media_type", "text/csv");
    assertRefused(
        upload(HexFormat.of().parseHex("d0cf11e0a1b11ae1"), "application/vnd.ms-excel", ""),
        400,
        "unsupported_format",
        "(.xls)");
    assertRefused(
        upload(Arrays.copyOf(book, book.length / 2), Xlsx.TYPE, ""),
        400,
        "malformed_xlsx",
        "damaged");
  }
}
