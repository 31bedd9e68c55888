package hunch.worker;

import java.io.IOException;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds coverage probes to the classes under test. */
final class ProbeInserter {
  private static final int STACK_FOR_ACCESSOR = 2;

  private ProbeInserter() {}

  static byte[] withProbes(byte[] original) throws IOException {
    return new Instrumenter(ProbeInserter::fetchProbes).instrument(original, "the file under test");
  }

  /** JaCoCo's probes come after the code they stand for, so an exception hides lines that ran. */
  static void markLines(String owner, MethodNode method) {
    String className = owner.replace('/', '.');
    for (AbstractInsnNode node : method.instructions.toArray()) {
      AbstractInsnNode first = node instanceof LineNumberNode ? Bytecode.instructionAt(node) : null;
      if (first == null) {
        continue;
      }
      InsnList mark =
          Bytecode.list(
              new LdcInsnNode(Probes.mark(className, ((LineNumberNode) node).line)),
              Bytecode.hook("line", "(I)V"));
      if (first.getOpcode() == Opcodes.NEW) {
        // Frames name an unfinished object by the label in front of its NEW.
        method.instructions.insert(first, mark);
      } else if (!isHandlerCheckpoint(first)) {
        method.instructions.insertBefore(first, mark);
      } else {
        method.instructions.insert(first.getNext(), mark);
      }
    }
  }

  /** A handler that a stop passes through has not run. */
  private static boolean isHandlerCheckpoint(AbstractInsnNode first) {
    return first.getOpcode() == Opcodes.DUP
        && first.getNext() instanceof MethodInsnNode call
        && call.owner.equals(Bytecode.HOOKS);
  }

  private static int fetchProbes(long classId, String className, int count, MethodVisitor code) {
    code.visitLdcInsn(className.replace('/', '.'));
    code.visitLdcInsn(count);
    Bytecode.hook("probes", "(Ljava/lang/String;I)[Z").accept(code);
    return STACK_FOR_ACCESSOR;
  }
}
