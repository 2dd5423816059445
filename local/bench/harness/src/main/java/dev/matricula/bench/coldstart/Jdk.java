package dev.matricula.bench.coldstart;

import dev.matricula.local.stack.SamTemplate;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDK that runs the functions: 25, as on Lambda, if this machine has it. */
record Jdk(Path home, String version) {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"([^\"]+)\"");

  static Jdk find() {
    Jdk own = at(Path.of(System.getProperty("java.home")));
    List<Path> homes = new ArrayList<>();
    Optional.ofNullable(System.getenv("JAVA25_HOME")).map(Path::of).ifPresent(homes::add);
    homes.add(own.home());
    File[] installed = new File("/usr/lib/jvm").listFiles();
    Stream.ofNullable(installed).flatMap(Stream::of).map(File::toPath).sorted().forEach(homes::add);
    for (Path home : homes) {
      if (at(home).version().startsWith("25")) {
        return at(home);
      }
    }
    System.out.printf(
        "No JDK 25 was found, so the functions run on %s. Set JAVA25_HOME.%n", own.version());
    return own;
  }

  private static Jdk at(Path home) {
    Path release = home.resolve("release");
    Matcher version =
        VERSION.matcher(Files.exists(release) ? SamTemplate.file(release.toString()) : "");
    return new Jdk(home, version.find() ? version.group(1) : "unknown");
  }
}
