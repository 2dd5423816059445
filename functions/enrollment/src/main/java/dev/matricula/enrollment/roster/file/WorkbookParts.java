package dev.matricula.enrollment.roster.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The files inside a workbook, for what the library does not pass on. */
final class WorkbookParts {
  private static final int UNPACKED_MEGABYTES = 32;

  private final Map<String, byte[]> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The opening tag of an element. */
  record Tag(XMLStreamReader xml) {
    String name() {
      return xml.getLocalName();
    }

    /** Empty if there is no such attribute. */
    String get(String attribute) {
      return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
    }

    int number(String attribute, int absent) {
      return get(attribute).isEmpty() ? absent : Integer.parseInt(get(attribute));
    }

    /** As in {@code <strike/>}, which {@code val="0"} turns off. */
    boolean isOn() {
      return !get("val").equals("0") && !get("val").equals("false");
    }
  }

  interface Visitor {
    void visit(Tag tag) throws XMLStreamException;
  }

  /** Counts what really comes out, since the sizes that an archive states may be false. */
  WorkbookParts(byte[] file) throws IOException {
    int left = UNPACKED_MEGABYTES << 20;
    try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        try (InputStream part = zip.getInputStream(entry)) {
          byte[] bytes = part.readNBytes(left + 1);
          parts.putIfAbsent("/" + entry.getName(), bytes);
          left -= bytes.length;
        }
        if (left < 0) {
          throw Workbook.tooLarge(
              "A workbook may unpack to at most " + UNPACKED_MEGABYTES + " MB.");
        }
      }
    }
  }

  String workbook() {
    return ofType(".main+xml").orElse("/xl/workbook.xml");
  }

  Optional<String> ofType(String ending) {
    return find("/[Content_Types].xml", "PartName", tag -> tag.get("ContentType").endsWith(ending))
        .stream()
        .findFirst();
  }

  /** The parts to which the matching relationships of another lead. */
  List<String> linkedFrom(String part, Predicate<Tag> relationship) {
    return find(part.replaceFirst("[^/]+$", "_rels/$0.rels"), "Target", relationship).stream()
        .map(target -> path(part).resolve(path(target)).getPath())
        .map(name -> name.toLowerCase(Locale.ROOT))
        .distinct()
        .toList();
  }

  boolean has(String part) {
    return parts.containsKey(part);
  }

  /** Empty if there is no such part. */
  String text(String part) {
    return new String(parts.getOrDefault(part, new byte[0]), UTF_8);
  }

  /** Visits each element in order, if there is such a part. */
  void walk(String part, Visitor visitor) {
    byte[] bytes = parts.get(part);
    if (bytes == null) {
      return;
    }
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT) {
          visitor.visit(new Tag(xml));
        }
      }
    } catch (XMLStreamException | RuntimeException damaged) {
      throw Workbook.damaged();
    }
  }

  private List<String> find(String part, String attribute, Predicate<Tag> wanted) {
    List<String> found = new ArrayList<>();
    walk(
        part,
        tag -> {
          if (wanted.test(tag) && !tag.get(attribute).isEmpty()) {
            found.add(tag.get(attribute));
          }
        });
    return found;
  }

  private static URI path(String name) {
    try {
      return new URI(null, null, name, null);
    } catch (URISyntaxException damaged) {
      throw Workbook.damaged();
    }
  }
}
