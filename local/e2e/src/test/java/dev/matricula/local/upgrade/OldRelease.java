package dev.matricula.local.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.PythonTools;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Release 1.0.0, built from the history. Its classes and libraries share nothing with today's. */
final class OldRelease {
  static final String COMMIT = "5a72b57";
  static final Path FOLDER = PythonTools.LOCAL.resolve("release-" + COMMIT);

  private final ClassLoader classes;

  OldRelease() throws IOException {
    Path built = FOLDER.resolve("built");
    if (!Files.exists(built)) {
      build();
      Files.createFile(built);
    }
    List<URL> path =
        new ArrayList<>(List.of(FOLDER.resolve("local/target/classes").toUri().toURL()));
    for (String jar :
        Files.readString(FOLDER.resolve("local/target/classpath")).split(File.pathSeparator, -1)) {
      path.add(Path.of(jar).toUri().toURL());
    }
    classes = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /** Makes one of its handlers, as its own local stack does. */
  Object handler(String className, Map<String, String> environment, URI emulator, PrintStream log)
      throws ReflectiveOperationException {
    Class<?> account = classes.loadClass("dev.matricula.local.stack.Account");
    Object noInterceptors =
        Array.newInstance(
            classes.loadClass("software.amazon.awssdk.core.interceptor.ExecutionInterceptor"), 0);
    Object aws =
        account
            .getMethod("aws", noInterceptors.getClass())
            .invoke(account.getConstructor(URI.class).newInstance(emulator), noInterceptors);
    Object platform =
        classes
            .loadClass("dev.matricula.shared.platform.AwsPlatform")
            .getConstructor(Map.class, aws.getClass(), PrintStream.class)
            .newInstance(environment, aws, log);
    return classes
        .loadClass(className)
        .getConstructor(classes.loadClass("dev.matricula.shared.platform.Platform"))
        .newInstance(platform);
  }

  String invoke(Object handler, String input, String requestId, Duration timeLeft)
      throws ReflectiveOperationException {
    // The SDK finds its parts through the thread's loader.
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(classes);
    try {
      return (String)
          handler
              .getClass()
              .getMethod("invoke", String.class, String.class, Duration.class)
              .invoke(handler, input, requestId, timeLeft);
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }

  private static void build() throws IOException {
    Path archive = Files.createDirectories(FOLDER).resolve("source.tar");
    run(
        "The upgrade starts from commit "
            + COMMIT
            + ", which is not in this history. Use a full clone, or run git fetch --unshallow",
        new ProcessBuilder("git", "archive", "--output", archive.toString(), COMMIT));
    run(
        "The release could not be unpacked",
        new ProcessBuilder("tar", "-xf", archive.toString()).directory(FOLDER.toFile()));
    run(
        "The release could not be built",
        new ProcessBuilder("mvn", "-B", "-q", "-Dquick", "-Dmaven.test.skip=true", "package")
            .directory(FOLDER.toFile()));
  }

  private static void run(String failure, ProcessBuilder command) throws IOException {
    Path log = FOLDER.resolve("build.log");
    Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    int status = process.onExit().join().exitValue();
    assertThat(status).withFailMessage("%s.%n%s", failure, Files.readString(log)).isZero();
  }
}
