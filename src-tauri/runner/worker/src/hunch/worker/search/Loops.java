package hunch.worker.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the jumps that leave a loop from its head. Counting up to a limit is no boundary. */
final class Loops {
  private final Set<JumpInsnNode> tests = new HashSet<>();

  Loops(MethodNode method) {
    InsnList code = method.instructions;
    Map<Integer, Integer> endOfLoopAt = new HashMap<>();
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof JumpInsnNode jump && code.indexOf(jump.label) < i) {
        endOfLoopAt.put(code.indexOf(jump.label), i);
      }
    }
    endOfLoopAt.forEach(
        (head, end) -> {
          boolean begun = false;
          for (int i = head; i < end && !(begun && code.get(i) instanceof LineNumberNode); i++) {
            begun |= code.get(i).getOpcode() >= 0;
            if (code.get(i) instanceof JumpInsnNode jump
                && (code.indexOf(jump.label) > end || code.indexOf(jump.label) < head)) {
              tests.add(jump);
            }
          }
        });
  }

  boolean isTest(JumpInsnNode jump) {
    return tests.contains(jump);
  }

  /** The line that starts at a label, if one does. */
  static int lineAt(AbstractInsnNode label, int otherwise) {
    return label.getNext() instanceof LineNumberNode number ? number.line : otherwise;
  }
}
