package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.matricula.enrollment.roster.file.Xlsx;
import dev.matricula.shared.testkit.Answer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** For tests that write a sheet, and then add what shows besides its values. */
abstract class MarkedSheets extends RosterUploads {
  static final String SHEET = "xl/worksheets/sheet1.xml";
  static final String HEADER = row(1, "Name", "Email", "Paid", "Room");

  /** 1 is struck out, 2 green, 3 grey, 4 white, and 5 the same green again. */
  private static final String STYLES =
      """
      <fonts><font><strike val='0'/></font><font><strike/></font></fonts>
      <fills><fill><patternFill patternType='none'/></fill>
        <fill><patternFill patternType='solid'><fgColor rgb='FF00FF00'/></patternFill></fill>
        <fill><patternFill patternType='solid'><fgColor theme='0' tint='-0.1'/></patternFill></fill>
        <fill><patternFill patternType='solid'><fgColor theme='0'/></patternFill></fill>
        <fill><patternFill patternType='solid'><fgColor rgb='0000ff00'/></patternFill></fill></fills>
      <cellStyleXfs><xf fontId='1'/></cellStyleXfs>
      <cellXfs><xf/><xf fontId='1'/><xf fillId='1'/><xf fillId='2'/><xf fillId='3'/><xf fillId='4'/></cellXfs>
      <dxfs><dxf><font><strike/></font></dxf></dxfs>
      """;

  private static final String SHARED =
      "<si><t>unused</t></si><si><r><rPr><strike/></rPr><t>Bo Kim</t></r><r><t> </t></r></si>"
          + "<si><r><t>Bo </t></r><r><rPr><strike/></rPr><t>Kim</t></r></si>";

  final Map<String, String> parts = new LinkedHashMap<>();

  void sheet(String... rows) {
    byte[] book =
        new Xlsx()
            .sheet("S", rows)
            .part("styles", "styleSheet", STYLES)
            .part("sharedStrings", "sst", SHARED)
            .bytes();
    parts.clear();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(book))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void insertBefore(String tag, String xml) {
    parts.put(SHEET, parts.get(SHEET).replace(tag, xml + tag));
  }

  void merge(String... ranges) {
    insertBefore(
        "</worksheet>",
        Arrays.stream(ranges)
            .map(range -> "<mergeCell ref='" + range + "'/>")
            .collect(joining("", "<mergeCells>", "</mergeCells>")));
  }

  void shape(String type, String anchor) {
    insertBefore(
        "</worksheet>",
        "<controls><anchor><from><col>2</col><row>1</row></from></anchor></controls>");
    parts.put(
        "xl/worksheets/_rels/sheet1.xml.rels",
        "<Relationships><Relationship Type='r/vmlDrawing' Target='../drawings/d.vml'/></Relationships>");
    parts.put(
        "xl/drawings/d.vml",
        "<xml><br><x:ClientData ObjectType='%s'><x:Anchor> %s</x:Anchor></x:ClientData></xml>"
            .formatted(type, anchor));
  }

  Answer dryRun() {
    return upload(Xlsx.zip(parts), Xlsx.TYPE, "?dry_run=true");
  }

  List<String> results() {
    return dryRun().expect(200).each("items", "result");
  }

  Answer upload() {
    return upload(Xlsx.zip(parts), Xlsx.TYPE, "");
  }

  static String styled(Object style, String text) {
    return "<c s='%s' t='inlineStr'><is><t>%s</t></is></c>".formatted(style, text);
  }
}
