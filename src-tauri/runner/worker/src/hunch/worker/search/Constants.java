package hunch.worker.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The numbers and words in the code, which are likely to matter as inputs. */
final class Constants {
  private static final int LONGEST_TEXT = 40;
  private static final double LARGEST_NUMBER = 1e15;

  /** Of one member, and of the whole file. */
  record Pool<T>(List<T> near, List<T> all) {}

  private record Found(Object value, int line) {}

  private final List<Found> found = new ArrayList<>();
  boolean testsForNull;

  void collect(ClassNode type) {
    for (MethodNode method : type.methods) {
      int line = 0;
      for (AbstractInsnNode node : method.instructions) {
        line = node instanceof LineNumberNode number ? number.line : line;
        testsForNull |= node.getOpcode() == Opcodes.IFNULL || node.getOpcode() == Opcodes.IFNONNULL;
        for (Object value : constantsOf(node)) {
          add(value, line);
          if (value instanceof String text) {
            add(PatternExample.of(text).orElse(null), line);
          }
        }
      }
    }
  }

  /** A proposed value counts as near to every member. */
  void propose(String text) {
    add(text, -1);
    if (Value.isNumeral(text)) {
      add(Double.valueOf(text), -1);
    }
  }

  <T> Pool<T> around(Member member, Class<T> kind) {
    Set<T> near = new LinkedHashSet<>();
    Set<T> all = new LinkedHashSet<>();
    for (Found each : found) {
      if (kind.isInstance(each.value)) {
        all.add(kind.cast(each.value));
        if (each.line < 0 || member.spans(each.line)) {
          near.add(kind.cast(each.value));
        }
      }
    }
    return new Pool<>(List.copyOf(near), List.copyOf(all));
  }

  private void add(Object value, int line) {
    if (value instanceof Number number && Math.abs(number.doubleValue()) < LARGEST_NUMBER) {
      found.add(new Found(Double.valueOf(number.toString()), line));
    } else if (value instanceof String text
        && text.length() <= LONGEST_TEXT
        && Snapshot.isShowable(text)) {
      found.add(new Found(text, line));
    }
  }

  private static List<?> constantsOf(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    return switch (node) {
      case LdcInsnNode constant when !isMessage(node.getNext()) -> List.of(constant.cst);
      case IntInsnNode small when opcode != Opcodes.NEWARRAY -> List.of(small.operand);
      case TableSwitchInsnNode table ->
          IntStream.rangeClosed(table.min, table.max).boxed().toList();
      case LookupSwitchInsnNode lookup when !isCall(node.getPrevious(), "hashCode") -> lookup.keys;
      default ->
          opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5
              ? List.of(opcode - Opcodes.ICONST_0)
              : List.of();
    };
  }

  private static boolean isMessage(AbstractInsnNode user) {
    return user instanceof MethodInsnNode call
        && (call.name.startsWith("print") || call.owner.endsWith("Exception"));
  }

  private static boolean isCall(AbstractInsnNode node, String name) {
    return node instanceof MethodInsnNode call && call.name.equals(name);
  }
}
