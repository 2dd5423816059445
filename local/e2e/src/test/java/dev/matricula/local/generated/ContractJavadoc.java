package dev.matricula.local.generated;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The Javadoc of the contracts, as one line of Markdown for each type and field. */
final class ContractJavadoc {
  private static final Path SOURCES = Path.of("functions/contracts/src/main/java");

  private final Map<String, String> texts = new HashMap<>();
  private final List<String> classes = new ArrayList<>();

  ContractJavadoc() {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (Stream<Path> tree = Files.walk(SOURCES);
        var files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var sources =
          files.getJavaFileObjectsFromPaths(
              tree.filter(file -> file.toString().endsWith(".java")).toList());
      JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
      for (CompilationUnitTree unit : task.parse()) {
        new Scanner(Trees.instance(task)).scan(unit, unit.getPackageName().toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Nullable String of(Class<?> type) {
    return texts.get(type.getCanonicalName());
  }

  /** A constant's own comment, or the {@code @param} of a record's component. */
  @Nullable String of(Field field) {
    return texts.get(field.getDeclaringClass().getCanonicalName() + "." + field.getName());
  }

  /** The public constants of the top-level classes. */
  List<Field> constants() throws ClassNotFoundException {
    List<Field> constants = new ArrayList<>();
    for (String name : classes) {
      constants.addAll(List.of(Class.forName(name).getFields()));
    }
    return constants;
  }

  private void note(String name, String comment) {
    String[] parts =
        comment
            .replaceAll("\\s+", " ")
            .replaceAll("\\{@code ([^}]*)}", "`$1`")
            .split("@param ", -1);
    if (!parts[0].isBlank()) {
      texts.put(name, parts[0].strip());
    }
    for (int i = 1; i < parts.length; i++) {
      String[] param = parts[i].strip().split(" ", 2);
      texts.put(
          name + "." + param[0],
          Character.toUpperCase(param[1].charAt(0)) + param[1].substring(1) + ".");
    }
  }

  private final class Scanner extends TreePathScanner<Void, String> {
    private final Trees trees;

    Scanner(Trees trees) {
      this.trees = trees;
    }

    @Override
    public Void visitClass(ClassTree type, String outer) {
      String name = outer + "." + type.getSimpleName();
      if (getCurrentPath().getParentPath().getLeaf() instanceof CompilationUnitTree) {
        classes.add(name);
      }
      read(name, getCurrentPath());
      return super.visitClass(type, name);
    }

    @Override
    public Void visitVariable(VariableTree field, String outer) {
      read(outer + "." + field.getName(), getCurrentPath());
      return null;
    }

    private void read(String name, TreePath path) {
      String comment = trees.getDocComment(path);
      if (comment != null) {
        note(name, comment);
      }
    }
  }
}
