package hunch.worker;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** JOptionPane's dialogs as printed text and typed answers. */
final class Dialogs {
  private static final int CLOSED = -1;
  private static final int YES = 0;
  private static final int NO = 1;
  private static final int CANCEL = 2;
  private static final Integer OK_CANCEL_BUTTONS = 2;
  private static final int INPUT_CHOICES = 5;
  private static final int OPTION_BUTTONS = 6;

  private Dialogs() {}

  static Object show(Terminal terminal, String name, Object[] args) {
    String text = textOf(args[messageIndex(name, args)]);
    if (name.equals("showMessageDialog")) {
      terminal.showDialog(text);
      return null;
    }
    String answer = terminal.askInDialog(text);
    if (name.equals("showInputDialog")) {
      if (answer == null
          || args.length <= INPUT_CHOICES
          || !(args[INPUT_CHOICES] instanceof Object[] choices)) {
        return answer;
      }
      int chosen = choose(terminal, answer, choices);
      return chosen == CLOSED ? null : choices[chosen];
    }
    if (answer == null) {
      return CLOSED;
    }
    if (args.length > OPTION_BUTTONS && args[OPTION_BUTTONS] instanceof Object[] buttons) {
      return choose(terminal, answer, buttons);
    }
    return switch (answer.strip().toLowerCase(Locale.ROOT)) {
      case "yes", "y", "ok", "true" -> YES;
      case "no", "n", "false" -> args.length > 3 && OK_CANCEL_BUTTONS.equals(args[3]) ? CANCEL : NO;
      case "cancel" -> CANCEL;
      default -> unanswered(terminal);
    };
  }

  /** Two forms of showInputDialog have no parent window in front of the message. */
  private static int messageIndex(String name, Object[] args) {
    boolean startsWithMessage =
        args.length == 1
            || args.length == 2
                && name.equals("showInputDialog")
                && args[0] != null
                && !(args[0] instanceof java.awt.Component);
    return startsWithMessage ? 0 : 1;
  }

  private static int choose(Terminal terminal, String answer, Object[] choices) {
    for (int i = 0; i < choices.length; i++) {
      if (String.valueOf(choices[i]).strip().equalsIgnoreCase(answer.strip())) {
        return i;
      }
    }
    return unanswered(terminal);
  }

  /** A line that names no button leaves the dialog still wanting its input. */
  private static int unanswered(Terminal terminal) {
    terminal.ranOut();
    return CLOSED;
  }

  private static String textOf(Object message) {
    if (message instanceof Object[] lines) {
      return Arrays.stream(lines).map(Dialogs::textOf).collect(Collectors.joining("\n"));
    }
    return Objects.toString(message, "");
  }
}
