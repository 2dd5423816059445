package dev.matricula.local.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The archive that {@code mvn package} has made. */
final class Release {
  private Release() {}

  /** Returns the one folder that it holds. */
  static Path unpackInto(Path folder) throws IOException {
    try (ZipFile archive = new ZipFile("release/target/matricula-1.0.0.zip")) {
      for (ZipEntry entry : archive.stream().filter(each -> !each.isDirectory()).toList()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(archive.getInputStream(entry), file);
      }
    }
    return folder.resolve("matricula-1.0.0");
  }
}
