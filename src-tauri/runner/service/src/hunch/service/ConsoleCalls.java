package hunch.service;

import com.sun.source.tree.Tree;
import java.util.Set;
import javax.lang.model.element.VariableElement;

/** Recognises the library calls that talk to the person at the keyboard. */
final class ConsoleCalls {
  private static final String SCANNER = "java.util.Scanner";
  private static final String READER = "java.io.BufferedReader";
  private static final String CONSOLE = "java.io.Console";
  private static final String IO = "java.lang.IO";
  private static final String DIALOGS = "javax.swing.JOptionPane";
  private static final Set<String> PRINTING =
      Set.of("print", "println", "printf", "format", "write", "append");

  private final Syntax syntax;
  private final Origins origins;

  ConsoleCalls(Syntax syntax, Origins origins) {
    this.syntax = syntax;
    this.origins = origins;
  }

  /** The kind of input that a call takes, or null if it takes none. */
  Api.ReadKind reads(Call call) {
    if (call.is(IO, "readln")
        || call.is(CONSOLE, "readLine", "readPassword")
        || call.is(DIALOGS, "showInputDialog")
        || call.is(READER, "readLine", "lines") && fromKeyboard(call)) {
      return Api.ReadKind.LINE;
    }
    if (call.is(DIALOGS, "showConfirmDialog", "showOptionDialog")
        || call.name().equals("read")
            && call.owner().startsWith("java.io.")
            && fromKeyboard(call)) {
      return Api.ReadKind.WORD;
    }
    if (call.owner().equals(SCANNER) && call.name().startsWith("next") && fromKeyboard(call)
        || isCourseClass(call, "StdIn") && call.name().startsWith("read")) {
      return switch (call.name().substring(4)) {
        case "Int", "Long", "Short", "Byte", "BigInteger" -> Api.ReadKind.INT;
        case "Double", "Float", "BigDecimal" -> Api.ReadKind.DECIMAL;
        case "Boolean" -> Api.ReadKind.BOOL;
        case "Line" -> Api.ReadKind.LINE;
        default -> Api.ReadKind.WORD;
      };
    }
    return null;
  }

  /** Whether a read leaves the end of its line for the next one to trip over. */
  static boolean leavesNewline(Call call) {
    return call.owner().equals(SCANNER) && !call.name().equals("nextLine");
  }

  /** Whether a call asks if there is more input, or of what kind it is. */
  boolean peeks(Call call) {
    return call.owner().equals(SCANNER) && call.name().startsWith("hasNext") && fromKeyboard(call)
        || isCourseClass(call, "StdIn") && call.name().matches("isEmpty|hasNext.*");
  }

  boolean prints(Call call) {
    if (call.is(IO, "readln") || call.is(CONSOLE, "readLine", "readPassword")) {
      return !call.args().isEmpty();
    }
    return PRINTING.contains(call.name())
        && (call.owner().equals(IO)
            || call.owner().equals(CONSOLE)
            || isCourseClass(call, "StdOut")
            || origins.any(
                call.receiver(), tree -> isSystem(tree, "out") || isSystem(tree, "err")));
  }

  static boolean showsDialog(Call call) {
    return call.owner().equals(DIALOGS) && call.name().startsWith("show");
  }

  /** The index of a dialog's message among its arguments. */
  static int dialogMessage(Call call) {
    return Syntax.className(call.method().getParameters().getFirst().asType())
            .equals("java.awt.Component")
        ? 1
        : 0;
  }

  /** The course libraries of several textbooks share these names, in various packages. */
  static boolean isCourseClass(Call call, String simpleName) {
    return Syntax.name(Syntax.owner(call.method())).equals(simpleName);
  }

  private boolean fromKeyboard(Call call) {
    return origins.any(call.receiver(), tree -> isSystem(tree, "in") || isScannerFromOutside(tree));
  }

  /** A Scanner that nothing in the unit supplies is most likely meant to be the keyboard. */
  private boolean isScannerFromOutside(Tree tree) {
    VariableElement variable = syntax.variable(tree);
    return variable != null
        && Syntax.className(variable.asType()).equals(SCANNER)
        && origins.givenTo(variable).isEmpty();
  }

  private boolean isSystem(Tree tree, String stream) {
    VariableElement field = syntax.variable(tree);
    return field != null
        && Syntax.name(field).equals(stream)
        && Syntax.className(field.getEnclosingElement().asType()).equals("java.lang.System");
  }
}
