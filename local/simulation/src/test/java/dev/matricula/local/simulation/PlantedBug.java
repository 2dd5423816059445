package dev.matricula.local.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;

/** One edit to one source file. The product is loaded afresh with it, beside the real one. */
record PlantedBug(String what, String className, String right, String wrong) {
  private static final int SEEDS_AT_ONCE = 4;

  /** The first breach that the simulation finds within so many seeds. */
  Optional<String> firstBreach(int seeds, Path scratch) throws Exception {
    compile(scratch);
    Class<?> simulation = new Loader(scratch).loadClass(Simulation.class.getName());
    Object whole =
        simulation
            .getMethod("of", simulation.getClassLoader().loadClass(Safeguard.class.getName()))
            .invoke(null, (Object) null);
    Method run = simulation.getMethod("run", long.class, int.class);
    for (long first = 1; first <= seeds; first += SEEDS_AT_ONCE) {
      for (Object outcome : (List<?>) run.invoke(whole, first, SEEDS_AT_ONCE)) {
        List<?> breaches = (List<?>) outcome.getClass().getMethod("breaches").invoke(outcome);
        if (!breaches.isEmpty()) {
          Object seed = outcome.getClass().getMethod("seed").invoke(outcome);
          return Optional.of(breaches.get(0) + " (seed " + seed + ")");
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return what;
  }

  private void compile(Path scratch) throws IOException {
    String module = className.substring(0, className.indexOf('.'));
    Path original =
        Path.of(
            "functions",
            module,
            "src/main/java/dev/matricula",
            className.replace('.', '/') + ".java");
    String source = Files.readString(original);
    assertThat(source).as("the rule in " + original).containsOnlyOnce(right);
    Path edited =
        Files.writeString(scratch.resolve(original.getFileName()), source.replace(right, wrong));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-parameters",
                "-d",
                scratch.toString(),
                edited.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  /** Defines our own classes again, from the folder if they are there. Libraries are shared. */
  private static final class Loader extends ClassLoader {
    private final Path edited;

    Loader(Path edited) {
      super(PlantedBug.class.getClassLoader());
      this.edited = edited;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith("dev.matricula.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      String file = name.replace('.', '/') + ".class";
      try (InputStream in =
          Files.exists(edited.resolve(file))
              ? Files.newInputStream(edited.resolve(file))
              : getResourceAsStream(file)) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }
  }
}
