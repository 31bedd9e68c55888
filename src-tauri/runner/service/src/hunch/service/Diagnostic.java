package hunch.service;

import java.util.Locale;
import javax.tools.JavaFileObject;

/** A compile error. Lines and columns count from 1, and are 0 where javac names no place. */
record Diagnostic(String file, int line, int column, String code, String message) {
  static Diagnostic of(javax.tools.Diagnostic<? extends JavaFileObject> reported) {
    String message = reported.getMessage(Locale.ROOT);
    if (!(reported.getSource() instanceof MemoryFiles.SourceFile file)) {
      return new Diagnostic("", 0, 0, reported.getCode(), message);
    }
    int line = (int) Math.max(reported.getLineNumber(), 0);
    int column = line == 0 ? 0 : column(file.source.text(), (int) reported.getPosition());
    return new Diagnostic(file.source.path(), line, column, reported.getCode(), message);
  }

  /** javac's own column counts a tab as up to eight, which no editor can use. */
  private static int column(String text, int position) {
    return position
        - Math.max(text.lastIndexOf('\n', position - 1), text.lastIndexOf('\r', position - 1));
  }
}
