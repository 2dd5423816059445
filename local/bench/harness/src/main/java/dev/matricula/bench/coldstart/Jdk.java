package dev.matricula.bench.coldstart;

import dev.matricula.local.stack.SamTemplate;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDK that runs the functions: 25, as on Lambda, if this machine has it. */
record Jdk(Path home, String version) {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"([^\"]+)\"");

  static Jdk find() {
    Path own = Path.of(System.getProperty("java.home"));
    return Stream.of(
            Stream.ofNullable(System.getenv("JAVA25_HOME")).map(Path::of),
            Stream.of(own),
            installed())
        .flatMap(homes -> homes)
        .map(Jdk::at)
        .filter(jdk -> jdk.version().startsWith("25"))
        .findFirst()
        .orElseGet(
            () -> {
              System.out.println(
                  "No JDK 25 was found, so the functions run on "
                      + at(own).version()
                      + ". Set JAVA25_HOME.");
              return at(own);
            });
  }

  private static Stream<Path> installed() {
    return Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .sorted();
  }

  private static Jdk at(Path home) {
    Path release = home.resolve("release");
    Matcher version =
        VERSION.matcher(Files.exists(release) ? SamTemplate.file(release.toString()) : "");
    return new Jdk(home, version.find() ? version.group(1) : "unknown");
  }
}
