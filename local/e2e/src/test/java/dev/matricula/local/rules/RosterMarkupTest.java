package dev.matricula.local.rules;

import static dev.matricula.local.rules.Xlsx.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Merged cells, struck-out text, checkboxes and colours in a workbook. */
class RosterMarkupTest extends RosterUploads {
  private static final String SHEET = "xl/worksheets/sheet1.xml";
  private static final String HEADER = row(1, "Name", "Email", "Paid", "Room");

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

  private final Map<String, String> parts = new LinkedHashMap<>();

  private void sheet(String... rows) {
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

  private void insertBefore(String tag, String xml) {
    parts.put(SHEET, parts.get(SHEET).replace(tag, xml + tag));
  }

  private void merge(String... ranges) {
    insertBefore(
        "</worksheet>",
        Arrays.stream(ranges)
            .map(range -> "<mergeCell ref='" + range + "'/>")
            .collect(joining("", "<mergeCells>", "</mergeCells>")));
  }

  private void shape(String type, String anchor) {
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

  private Response dryRun() {
    return upload(Xlsx.zip(parts), Xlsx.TYPE, "?dry_run=true");
  }

  private List<String> results() {
    return dryRun().expect(200).each("items", "result");
  }

  private Response upload() {
    return upload(Xlsx.zip(parts), Xlsx.TYPE, "");
  }

  private static String styled(Object style, String text) {
    return "<c s='%s' t='inlineStr'><is><t>%s</t></is></c>".formatted(style, text);
  }

  /** A person for each digit, which is the style of their address or of their empty paid cell. */
  private void coloured(String addresses, String paid) {
    sheet(
        HEADER,
        IntStream.range(0, paid.length())
            .mapToObj(
                i ->
                    row(
                        i + 2,
                        "Ann",
                        styled(addresses.charAt(i), i + "@example.com"),
                        paid.charAt(i) == '-'
                            ? "<c r='D" + (i + 2) + "'/>"
                            : "<c s='" + paid.charAt(i) + "'/>"))
            .collect(joining()));
  }

  @Test
  void aMergedCellCountsForEachRowWhateverIsSavedUnderIt() {
    sheet(
        row(1, "First name", "Last name", "Email", "Paid", "Language", "Status"),
        row(2, "Ann", "Lee", "ann@example.com", "yes", "uk"),
        row(3, "Tom", "", "tom@example.com", "no"),
        row(4, "Bo Kim", "Old", "bo@example.com"),
        row(5, "Cy", "Wu", "cy@example.com", "", "", "cancelled"),
        row(6, "Di", "Wu", "di@example.com"));
    merge("B2:B3", "D2:D3", "E2:E3", "A4:B4", "F5:F6");
    upload().expect(200);
    assertThat(enrolled("student.name")).containsExactly("Ann Lee", "Tom Lee", "Bo Kim");
    assertThat(enrolled("status")).containsExactly("confirmed", "confirmed", "pending_payment");
    assertThat(enrolled("student.locale")).containsExactly("uk", "uk", "en");
  }

  @Test
  void aCellThatIsMergedAcrossThePaidColumnIsItsAnswer() {
    sheet(row(1, "Name", "Email", "Room", "Paid"), row(2, "Ann", "ann@example.com", "free place"));
    merge("C2:D2");
    assertThat(dryRun().text("items.0.reason")).contains("must be yes or no");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A2:A4", "B2:B4", "A2:A4 B2:B4"})
  void aMergedPersonIsOnePerson(String ranges) {
    sheet(
        HEADER,
        row(2, "Ann Lee", "ann@example.com"),
        row(3, "", "", "yes", "East"),
        row(5, "Bo Kim", "bo@example.com"));
    merge(ranges.split(" ", -1));
    assertThat(upload().each("items", "result")).containsExactly("enrolled", "skipped", "enrolled");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
  }

  @ParameterizedTest
  @CsvSource({"B2:B3,'','',no,paid", "B2:B3,Tom Lee,'','',name", "A2:A3,'',b@example.com,'',email"})
  void theRowsOfAMergedPersonMustAgree(
      String range, String name, String email, String paid, String field) {
    sheet(HEADER, row(2, "Ann Lee", "ann@example.com", "yes"), row(3, name, email, paid));
    merge(range);
    assertThat(dryRun().each("items", "reason"))
        .hasSize(2)
        .allMatch(reason -> reason.contains("disagree on " + field));
  }

  @Test
  @Timeout(30)
  void titlesHeadingsAndHugeRangesAddNobody() {
    sheet(
        row(1, "Spring"),
        row(3, "Name", "Email", "Paid", "Room"),
        row(4, "", "", "", "1"),
        row(5, "Ann", "ann@example.com", "yes"),
        row(6, "Bo", "bo@example.com"),
        row(7, "", "", "", "3"));
    merge("A1:D2", "A3:A4", "B3:B4", "C3:C4", "C5:C1048576", "E1:XFD1048576");
    assertThat(upload().each("items", "row")).containsExactly("5", "6");
    assertThat(enrolled("status")).containsExactly("confirmed", "confirmed");
  }

  @Test
  void aMergedTextCountsTowardsTheLimitInEachRow() {
    sheet(
        HEADER,
        row(2, "Ann", "ann@example.com", "a".repeat(1 << 20)),
        IntStream.range(3, 200).mapToObj(i -> row(i, "Bo")).collect(joining()));
    merge("C2:C200");
    assertRefused(upload(), 413, "too_large", "100 million");
  }

  @Test
  void rangesThatOverlapAreDamage() {
    sheet(HEADER, row(2, "Ann", "ann@example.com", "yes"), row(3, "Bo", "bo@example.com"));
    merge("C2:C3", "C3:C4");
    assertRefused(upload(), 400, "malformed_xlsx", "damaged");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <c s='1' t='inlineStr'><is><t>Bo Kim</t></is></c> | skipped
      <c t='s'><v>1</v></c> | skipped
      <c s='1' t='s'><v>2</v></c> | skipped
      <c t='s'><v>2</v></c> | rejected
      <c s='1' t='inlineStr'><is><r><t>Al</t></r><r><rPr/><t>Bo</t></r></is></c> | rejected
      """)
  void aStruckOutNameIsNotEnrolled(String name, String result) {
    sheet(
        HEADER,
        row(2, "Ann", "ann@example.com", "<c s='1'/>", styled(1, "East")),
        row(3, name, "bo@example.com"));
    assertThat(results()).containsExactly("enrolled", result);
    assertThat(dryRun().text("items.1.reason")).contains("struck");
  }

  @Test
  void aStruckOutAddressGivesWayToALaterRow() {
    sheet(
        HEADER,
        row(2, "Ann", styled(1, "ann@example.com")),
        row(3, "Ann", "ann@example.com", "yes"));
    assertThat(results()).containsExactly("skipped", "enrolled");
  }

  @ParameterizedTest
  @CsvSource({"paid,yes", "status,cancelled", "locale,uk", "promo_code,HALF"})
  void aStruckOutAnswerRejectsEachRowThatItIsFor(String column, String answer) {
    sheet(
        row(1, "Name", "Email", column),
        row(2, "Ann", "ann@example.com", styled(1, answer)),
        row(3, "Bo", "bo@example.com"));
    merge("C2:C3");
    assertThat(dryRun().each("items", "reason"))
        .hasSize(2)
        .allMatch(reason -> reason.contains(column + " has struck-out text"));
  }

  @Test
  void anEmptyCellIsNotNoUnderCheckboxes() {
    sheet(HEADER, row(2, "Ann", "ann@example.com"), row(3, "Bo", "bo@example.com", "no"));
    shape("Checkbox", "1, 60, 0, 18, 2, 40, 2, 1");
    assertThat(results()).containsExactly("rejected", "enrolled");
    assertThat(dryRun().text("items.0.reason")).contains("checkboxes");

    shape("Note", "2, 0, 1, 0, 3, 0, 2, 0");
    assertThat(results()).containsOnly("enrolled");
    for (String elsewhere : List.of("3,0,1,0,4,0,2,0", "1,4,1,1,2,-44,2,-1", "2,0,0,0,3,0,1,0")) {
      shape("Checkbox", elsewhere);
      assertThat(results()).as(elsewhere).containsOnly("enrolled");
    }
  }

  @Test
  void checkboxesOverAnUnknownColumnMaySayWhoHasPaid() {
    sheet(row(1, "Name", "Email", "Spring"), row(2, "Ann", "ann@example.com"));
    shape("Checkbox", "2, 0, 1, 0, 3, 0, 2, 0");
    assertRefused(upload(), 422, "unmapped_column", "Spring");
  }

  @ParameterizedTest
  @CsvSource({
    "0000,2--2,0000,2525", "0000,2020,3030,3030", "3030,3230,330033,330033",
    "2200,2200,0000,04-0", "20,20,3010,3020", "0200,0200,3030,2323"
  })
  void coloursMayBeAnswersUnlessTheyAreDecoration(
      String addresses, String paid, String plainAddresses, String plainPaid) {
    coloured(addresses, paid);
    assertThat(dryRun().each("items", "reason"))
        .hasSize(paid.length())
        .allMatch(reason -> reason != null && reason.contains("differ in colour"));
    coloured(plainAddresses, plainPaid);
    assertThat(results()).contains("enrolled").doesNotContain("rejected");
  }

  @Test
  void aCellThatWasNotSavedHasTheColourOfItsRowOrColumn() {
    coloured("000", "2--");
    insertBefore("<sheetData>", "<cols><col min='1' max='3' style='2'/></cols>");
    shape("Button", "4, 0, 1, 0, 5, 0, 2, 0");
    assertThat(results()).containsOnly("enrolled");
    parts.put(SHEET, parts.get(SHEET).replace("<row r='4'", "<row r='4' s='3' customFormat='1'"));
    assertThat(results()).containsOnly("rejected");
  }
}
