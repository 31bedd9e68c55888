package hunch.worker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Inserts the places at which code can be ended: method entries, loops and exception handlers. */
final class Checkpoints {
  private Checkpoints() {}

  /** Returns the method's loops, if it is the student's. */
  static List<Loop> insert(MethodNode method, Origin origin) {
    List<Loop> loops = insertInLoops(method, origin);
    insertInHandlers(method, origin == Origin.TEST ? "caughtByTest" : "caught");
    method.instructions.insert(Bytecode.hook("checkpoint", "()V"));
    return loops;
  }

  private static List<Loop> insertInLoops(MethodNode method, Origin origin) {
    List<Loop> loops = new ArrayList<>();
    AbstractInsnNode[] nodes = method.instructions.toArray();
    int[] lines = new int[nodes.length];
    Map<AbstractInsnNode, Integer> earlier = new IdentityHashMap<>();
    int line = 0;
    for (int i = 0; i < nodes.length; i++) {
      if (nodes[i] instanceof LineNumberNode number) {
        line = number.line;
      }
      lines[i] = line;
      earlier.put(nodes[i], i);
      if (!(nodes[i] instanceof JumpInsnNode jump) || !earlier.containsKey(jump.label)) {
        continue;
      }
      if (origin.isStudent()) {
        int head = earlier.get(Bytecode.instructionAt(jump.label));
        var body = Arrays.stream(lines, head, i + 1).summaryStatistics();
        loops.add(new Loop(lines[head], body.getMin(), body.getMax()));
        method.instructions.insertBefore(
            jump, Bytecode.list(new LdcInsnNode(lines[head]), Bytecode.hook("loop", "(I)V")));
      } else {
        method.instructions.insertBefore(jump, Bytecode.hook("checkpoint", "()V"));
      }
    }
    return loops;
  }

  /**
   * javac lets some handlers cover themselves, where a checkpoint would throw to itself forever.
   */
  private static void insertInHandlers(MethodNode method, String hook) {
    Set<LabelNode> handlers = new LinkedHashSet<>();
    Set<LabelNode> unlockers = new HashSet<>();
    for (TryCatchBlockNode block : List.copyOf(method.tryCatchBlocks)) {
      handlers.add(block.handler);
      int handler = method.instructions.indexOf(block.handler);
      if (handler < method.instructions.indexOf(block.start)
          || handler >= method.instructions.indexOf(block.end)) {
        continue;
      }
      if (releasesLock(block)) {
        unlockers.add(block.handler);
      } else if (block.start == block.handler) {
        method.tryCatchBlocks.remove(block);
      } else {
        block.end = block.handler;
      }
    }
    handlers.removeAll(unlockers);
    for (LabelNode handler : handlers) {
      method.instructions.insertBefore(
          Bytecode.instructionAt(handler), Bytecode.showException(hook));
    }
  }

  private static boolean releasesLock(TryCatchBlockNode block) {
    for (AbstractInsnNode node = block.handler; node != block.end; node = node.getNext()) {
      if (node.getOpcode() == Opcodes.MONITOREXIT) {
        return true;
      }
    }
    return false;
  }
}
