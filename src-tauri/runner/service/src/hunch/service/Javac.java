package hunch.service;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Runs the Java compiler in memory. */
final class Javac {
  /**
   * @param roots compiled outright
   * @param available compiled only if something refers to them
   * @param compiled classes that are used in preference to their sources
   */
  record Input(
      List<Source> roots,
      List<Source> available,
      Map<String, byte[]> compiled,
      Classpath classpath) {}

  record Output(
      List<Diagnostic> diagnostics, Map<String, byte[]> classes, Map<String, String> sourcePaths) {
    static final Output EMPTY = new Output(List.of(), Map.of(), Map.of());

    boolean failed() {
      return !diagnostics.isEmpty();
    }

    List<String> classesFrom(String path) {
      return classes.keySet().stream().filter(name -> path.equals(sourcePaths.get(name))).toList();
    }
  }

  private static final List<String> OPTIONS =
      List.of(
          "-g",
          "-parameters",
          "-proc:none",
          "-implicit:class",
          "-Xprefer:source",
          "-Xlint:none",
          "-nowarn");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private LibraryFiles libraries;

  Output compile(Input input) {
    return run(input, null, null, true);
  }

  /** Also sees the classes in a folder, ahead of those in the jars. */
  Output compileAgainst(Input input, Path folder) {
    return run(input, folder, null, true);
  }

  /** Shows error-free trees to {@code inspector} before code generation rewrites them. */
  Output compile(Input input, Consumer<Syntax> inspector) {
    return run(input, null, inspector, true);
  }

  void inspect(Input input, Consumer<Syntax> inspector) {
    run(input, null, inspector, false);
  }

  /** Only the errors of syntax in the roots. */
  List<Diagnostic> parse(Input input) {
    return afterParsing(input, null, OPTIONS, Compile::errors);
  }

  /** Shows the first root to {@code explorer}, whatever errors it has. */
  <T> T explore(Input input, Function<Draft, T> explorer) {
    return afterParsing(
        input,
        null,
        Stream.concat(OPTIONS.stream(), Stream.of("--should-stop=ifError=FLOW")).toList(),
        compile -> {
          boolean parses = compile.errors().isEmpty();
          compile.task().analyze();
          return explorer.apply(new Draft(compile.task(), compile.parsed().getFirst(), parses));
        });
  }

  private Output run(Input input, Path folder, Consumer<Syntax> inspector, boolean generate) {
    return afterParsing(
        input,
        folder,
        OPTIONS,
        compile -> {
          List<Diagnostic> errors = compile.errors();
          if (errors.isEmpty()) {
            compile.task().analyze();
          }
          if (errors.isEmpty() && inspector != null) {
            inspector.accept(new Syntax(compile.task(), compile.parsed()));
          }
          if (errors.isEmpty() && generate) {
            compile.task().generate();
          }
          return new Output(errors, compile.files().written, compile.files().sourcePaths);
        });
  }

  /** Its lists grow as the task goes on. */
  private record Compile(
      JavacTask task,
      MemoryFiles files,
      List<CompilationUnitTree> parsed,
      List<Diagnostic> errors) {}

  private interface Rest<T> {
    T finish(Compile compile) throws IOException;
  }

  private <T> T afterParsing(Input input, Path folder, List<String> options, Rest<T> rest) {
    try {
      JavaFileManager jars = libraries(input.classpath());
      MemoryFiles files =
          new MemoryFiles(
              folder == null ? jars : new FolderFiles(jars, folder),
              input.available(),
              input.compiled());
      List<Diagnostic> errors = new ArrayList<>();
      DiagnosticListener<JavaFileObject> listener =
          reported -> {
            if (reported.getKind() == javax.tools.Diagnostic.Kind.ERROR) {
              errors.add(Diagnostic.of(reported));
            }
          };
      List<MemoryFiles.SourceFile> roots =
          input.roots().stream()
              .map(source -> new MemoryFiles.SourceFile(source, source.stem()))
              .toList();
      JavacTask task =
          (JavacTask) compiler.getTask(Writer.nullWriter(), files, listener, options, null, roots);
      ParsedFiles parsed = new ParsedFiles();
      task.addTaskListener(parsed);
      task.parse();
      return rest.finish(new Compile(task, files, parsed.files, errors));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (RuntimeException | StackOverflowError failure) {
      throw Refusal.explaining(failure);
    }
  }

  private LibraryFiles libraries(Classpath classpath) throws IOException {
    if (libraries == null || !libraries.classpath.equals(classpath)) {
      LibraryFiles previous = libraries;
      libraries = new LibraryFiles(compiler, classpath);
      if (previous != null) {
        previous.close();
      }
    }
    return libraries;
  }

  /** Sees every file that javac parses, including those that it loads on demand. */
  private static final class ParsedFiles implements TaskListener {
    final List<CompilationUnitTree> files = new ArrayList<>();

    @Override
    public void started(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.PARSE) {
        Source source = MemoryFiles.sourceOf(event.getSourceFile());
        Nesting.checkBrackets(source.path(), source.text());
      }
    }

    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.PARSE) {
        Nesting.checkTree(event.getSourceFile().getName(), event.getCompilationUnit());
        files.add(event.getCompilationUnit());
      }
    }
  }
}
