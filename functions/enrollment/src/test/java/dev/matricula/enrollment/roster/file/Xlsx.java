package dev.matricula.enrollment.roster.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a workbook from its XML, so that a test chooses how each cell is stored. */
public final class Xlsx {
  public static final String TYPE =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String MAIN = " xmlns='" + SCHEMAS + "spreadsheetml/2006/main'";

  private final Map<String, String> parts = new LinkedHashMap<>();
  private final StringBuilder sheets = new StringBuilder();
  private final StringBuilder links = new StringBuilder();
  private final StringBuilder types = new StringBuilder();

  private String settings = "";

  /** A cell is given as its XML, or as plain text. */
  public static String row(int number, String... cells) {
    return Arrays.stream(cells)
        .map(
            cell ->
                cell.startsWith("<c") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
        .collect(Collectors.joining("", "<row r='" + number + "'>", "</row>"));
  }

  public Xlsx sheet(String name, String... rows) {
    return sheetIn("visible", name, rows);
  }

  public Xlsx sheetIn(String state, String name, String... rows) {
    int id = parts.size() + 1;
    sheets.append(
        "<sheet name='%s' state='%s' sheetId='%d' r:id='r%3$d'/>".formatted(name, state, id));
    links.append("<Relationship Id='r%d' Target='worksheets/sheet%1$d.xml'/>".formatted(id));
    parts.put(
        "xl/worksheets/sheet" + id + ".xml",
        "<worksheet" + MAIN + "><sheetData>" + String.join("", rows) + "</sheetData></worksheet>");
    return this;
  }

  /** As libraries mark a workbook whose formulas they have not calculated. */
  Xlsx uncalculated() {
    settings = "<calcPr fullCalcOnLoad='1'/>";
    return this;
  }

  /** Adds sharedStrings or styles. */
  public Xlsx part(String name, String root, String content) {
    types.append(
        "<Override PartName='/xl/%s.xml' ContentType='%s'/>"
            .formatted(name, TYPE.replaceFirst("sheet$", name + "+xml")));
    parts.put("xl/" + name + ".xml", "<" + root + MAIN + ">" + content + "</" + root + ">");
    return this;
  }

  public byte[] bytes() {
    parts.put("[Content_Types].xml", "<Types>" + types + "</Types>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    parts.put(
        "xl/workbook.xml",
        "<workbook%s xmlns:r='%sofficeDocument/2006/relationships'><sheets>%s</sheets>%s</workbook>"
            .formatted(MAIN, SCHEMAS, sheets, settings));
    return zip(parts);
  }

  public static byte[] zip(Map<String, String> parts) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
