package hunch.worker.record;

import static hunch.worker.record.Fault.code;

import hunch.common.Site;
import hunch.worker.record.Frame.Operand;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** The classic faults that show in one expression. {@link LoopFaults} has the rest. */
final class Faults {
  /**
   * {@code isStored} once a whole-number variable has held it, which may be just what was meant.
   */
  record Cut(Node division, long dividend, long divisor, boolean isStored) {}

  private Faults() {}

  /** {@code old} is what {@code +=} read, and {@code carried} what a read or a call passes on. */
  static void inArithmetic(Node node, Operand[] operands, Node old, Node carried) {
    Site site = node.site;
    boolean isStore = site.kind == Site.Kind.STORE;
    if (site.op != null && (old != null || !isStore && operands.length == 2)) {
      Object left = isStore ? old.value : operands[0].raw();
      Object right = isStore ? Frame.rawAt(operands, Site.STORED) : operands[1].raw();
      boolean isStep =
          isStore && site.op.length() > 1 && (site.op.endsWith("++") || site.op.endsWith("--"));
      between(node, left, isStep ? (Object) 1 : right, site.op.charAt(site.op.length() - 1));
    }
    if (node.cut == null) {
      carry(node, carried);
      for (Operand operand : operands) {
        boolean isValue =
            switch (site.kind) {
              case OPERATION, RETURN, DEFINE -> true;
              case STORE -> operand.site().index == Site.STORED;
              case CALL -> site.owner.equals("java.lang.Math");
              default -> false;
            };
        carry(node, isValue ? operand.node() : null);
      }
    }
  }

  static void hiddenField(Node store, Cell field) {
    if (field == null || field.value.equals(store.value)) {
      return;
    }
    Object kept = field.value;
    String name = "`" + store.site.name + "`";
    field.missed = store;
    store.fault =
        new Fault(
            "A hidden field",
            store.site,
            () ->
                "This line gave %s to a variable of the method's own that is also called %s. The field %s stayed %s."
                    .formatted(code(store.value), name, name, code(kept)),
            "Two variables are called %s here. Which one did you mean to change?".formatted(name));
  }

  static void leftoverLine(Object raw, Node call, Shadow scanner) {
    Node token = scanner.token;
    if (!call.site.name.equals("nextLine")) {
      scanner.token = call.site.name.startsWith("next") ? call : token;
      return;
    }
    scanner.token = null;
    if (token != null && !call.site.dropped && raw instanceof String line && line.isBlank()) {
      call.fault =
          new Fault(
              "nextLine after " + token.site.name,
              call.site,
              () ->
                  "%s on line %d read %s and left the end of that line unread. So %s got %s, and not the next line."
                      .formatted(
                          code(token.site),
                          token.site.line,
                          code(token.value),
                          code(call.site),
                          code(call.value)),
              "What is still waiting to be read after %s has taken its part of a line?"
                  .formatted(code(token.site)));
    }
  }

  /** For a call that changed nothing, and whose result was dropped. */
  static void ignoredResult(Object raw, Node call, Operand[] operands) {
    if (call.site.library
        && Frame.at(operands, 0) instanceof Operand on
        && on.node().value instanceof Shown.Reference) {
      // Such as a `put` that happened to change nothing.
      return;
    }
    for (Operand operand : operands) {
      Cell cell = operand.cell();
      boolean couldTakeIt =
          cell != null
              && raw != null
              && operand.raw() != null
              && operand.raw().getClass() == raw.getClass();
      if (couldTakeIt && !cell.value.equals(call.value) && !(raw instanceof Boolean)) {
        Site variable = operand.site();
        Object kept = cell.value;
        cell.missed = call;
        call.fault =
            new Fault(
                "A result that is ignored",
                call.site,
                () ->
                    "%s gave %s, but nothing kept that. %s stayed %s."
                        .formatted(code(call.site), code(call.value), code(variable), code(kept)),
                "This call changes nothing by itself. Where does its result go?");
        return;
      }
    }
  }

  private static void between(Node node, Object left, Object right, char operator) {
    if (operator == '=' && left instanceof String text && left != right && text.equals(right)) {
      if (node.site.op.equals("==") || node.site.op.equals("!=")) {
        sameText(node, Shown.shorten(text));
      }
    } else if (Shown.isWhole(left) && Shown.isWhole(right) && Shown.isWhole(node.value)) {
      long a = ((Number) left).longValue();
      long b = ((Number) right).longValue();
      if (operator == '/' && b != 0 && a % b != 0) {
        node.cut = new Cut(node, a, b, node.site.kind == Site.Kind.STORE);
        if (node.site.value != null && Math.abs(a) < Math.abs(b)) {
          name(node.cut);
        }
      } else if (overflows(a, operator, b, ((Number) node.value).longValue())) {
        overflow(node, a, operator, b);
      }
    }
  }

  private static void carry(Node node, Node input) {
    Cut cut = input == null ? null : input.cut;
    if (cut == null) {
      return;
    }
    Site site = node.site;
    boolean copies =
        site.kind == Site.Kind.OPERATION
            ? site.op != null && (site.op.equals("cast") || site.op.equals("name"))
            : site.kind == Site.Kind.STORE ? site.op.equals("=") : !site.library;
    if (cut.isStored() && !copies) {
      return;
    }
    if (node.value instanceof Double || node.value instanceof Float) {
      name(cut);
    } else if (Shown.isWhole(node.value) && !"%".equals(site.op)) {
      boolean stores = site.kind != Site.Kind.OPERATION;
      node.cut = stores ? new Cut(cut.division(), cut.dividend(), cut.divisor(), true) : cut;
    }
  }

  private static void name(Cut cut) {
    Node division = cut.division();
    division.fault =
        new Fault(
            "Integer division",
            division.site,
            () -> {
              BigDecimal exact =
                  BigDecimal.valueOf(cut.dividend())
                      .divide(BigDecimal.valueOf(cut.divisor()), new MathContext(6));
              return "%s was %s, not %s. Both sides are whole numbers, so Java dropped the fraction."
                  .formatted(
                      code(division.site),
                      code(division.value),
                      exact.stripTrailingZeros().toPlainString());
            },
            "What are the types on the two sides of the `/`, and what type does that make its"
                + " result?");
  }

  private static boolean overflows(long a, char operator, long b, long result) {
    return switch (operator) {
      case '+' -> a + b != result || ((a ^ result) & (b ^ result)) < 0;
      case '-' -> a - b != result || ((a ^ b) & (a ^ result)) < 0;
      case '*' -> a * b != result || Math.multiplyHigh(a, b) != result >> 63;
      default -> false;
    };
  }

  private static void overflow(Node node, long a, char operator, long b) {
    node.fault =
        new Fault(
            "Overflow",
            node.site,
            () -> {
              BigInteger left = BigInteger.valueOf(a);
              BigInteger right = BigInteger.valueOf(operator == '-' ? -b : b);
              String type =
                  node.value instanceof Integer
                      ? "an `int`"
                      : "a `" + Shown.typeName(node.value.getClass()).toLowerCase() + "`";
              return "`%d %c %d` is %s, which does not fit in %s. It wrapped round to %s."
                  .formatted(
                      a,
                      operator,
                      b,
                      operator == '*' ? left.multiply(right) : left.add(right),
                      type,
                      code(node.value));
            },
            "What is the largest number that this type can hold?");
  }

  private static void sameText(Node node, String text) {
    node.fault =
        new Fault(
            "== on strings",
            node.site,
            () ->
                "%s was %s, although both sides were %s. `%s` compares which objects they are, not their characters."
                    .formatted(code(node.site), code(node.value), code(text), node.site.op),
            "Do you want to know whether they are one object, or whether they read the same?");
  }
}
