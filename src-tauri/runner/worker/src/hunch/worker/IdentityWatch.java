package hunch.worker;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Shows the worker both sides of each {@code ==} between objects, which may be equal Strings. */
final class IdentityWatch {
  private IdentityWatch() {}

  static void insert(MethodNode method) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.IF_ACMPEQ || node.getOpcode() == Opcodes.IF_ACMPNE) {
        method.instructions.insertBefore(
            node,
            Bytecode.list(
                new InsnNode(Opcodes.DUP2),
                Bytecode.hook("compared", "(Ljava/lang/Object;Ljava/lang/Object;)V")));
      }
    }
  }
}
