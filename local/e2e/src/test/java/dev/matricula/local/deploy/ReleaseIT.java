package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.shared.kernel.EmailAddress;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseIT {
  private static final Map<Path, List<String>> CLASSES = new HashMap<>();
  private static Path release;

  private final SamTemplate template = SamTemplate.read();

  @BeforeAll
  static void unpack(@TempDir Path folder) throws IOException {
    release = Release.unpackInto(folder);
  }

  @Test
  void holdsTheTemplateItsSettingsAndItsStateMachinesUnchanged() {
    Stream.concat(
            Stream.of("template.yaml", "samconfig.toml"),
            template.resources("AWS::Serverless::StateMachine").values().stream()
                .map(machine -> machine.get("DefinitionUri").getAsString()))
        .forEach(path -> assertThat(release.resolve(path)).hasSameBinaryContentAs(Path.of(path)));
  }

  @Test
  void eachFunctionHasItsHandlerAndNothingOfTheSandbox() throws IOException {
    for (JsonObject function : template.resources(SamTemplate.FUNCTION).values()) {
      String handler = function.get("Handler").getAsString().replace('.', '/') + ".class";
      String module = handler.substring(0, handler.indexOf('/', "dev/matricula/".length()) + 1);
      assertThat(ourClasses(release.resolve(function.get("CodeUri").getAsString())))
          .contains(handler)
          .allMatch(
              name ->
                  name.startsWith(module) || name.matches("dev/matricula/(shared|contracts)/.*"));
    }
  }

  /** The other tests run on one class path, where every library is present. */
  @Test
  void anArchiveHasTheLibrariesThatLoadByNameAndNoOtherHttpClient() throws IOException {
    for (JsonObject function : template.resources(SamTemplate.FUNCTION).values()) {
      String archive = function.get("CodeUri").getAsString();
      try (ZipFile zip = new ZipFile(release.resolve(archive).toFile())) {
        String entries = zip.stream().map(ZipEntry::getName).toList().toString();
        assertThat(entries)
            .contains("lib/url-connection-client")
            .doesNotContain("lib/netty", "lib/apache", "lib/httpclient");
        assertThat(entries.contains("lib/angus-core")).isEqualTo(archive.contains("notifications"));
      }
    }
  }

  /** An archive has only a part of ICU, and the other tests run on all of it. */
  @Test
  void everyCharacterOfADomainCanBeLookedUpWithWhatIsPacked() throws Exception {
    URL[] archive = {
      release.resolve("functions/relay/target/function.zip").toUri().toURL(),
      EmailAddress.class.getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader lambda =
        new URLClassLoader(archive, ClassLoader.getPlatformClassLoader())) {
      Method toAscii =
          lambda
              .loadClass("dev.matricula.shared.kernel.Domains")
              .getDeclaredMethod("toAscii", String.class);
      toAscii.setAccessible(true);
      for (int c = 0x80; c <= Character.MAX_CODE_POINT; c += c < 0x20000 ? 1 : 101) {
        toAscii.invoke(null, Character.toString(c) + "\u200C\u0628\u200D.xn--0.example");
      }
      assertThat(toAscii.invoke(null, "straße.example"))
          .isEqualTo(Optional.of("xn--strae-oqa.example"));
    }
  }

  private static List<String> ourClasses(Path function) throws IOException {
    if (!CLASSES.containsKey(function)) {
      List<String> names = new ArrayList<>();
      try (ZipFile archive = new ZipFile(function.toFile())) {
        for (ZipEntry jar : archive.stream().toList()) {
          try (ZipInputStream entries = new ZipInputStream(archive.getInputStream(jar))) {
            for (ZipEntry entry = entries.getNextEntry();
                entry != null;
                entry = entries.getNextEntry()) {
              names.add(entry.getName());
            }
          }
        }
      }
      CLASSES.put(
          function,
          names.stream().filter(name -> name.matches("dev/matricula/.*\\.class")).toList());
    }
    return CLASSES.get(function);
  }
}
