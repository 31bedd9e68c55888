package hunch.worker;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites tests and TestConsole so that the worker learns what they see. */
final class TestObserver {
  private TestObserver() {}

  static void observe(MethodNode method) {
    recordActual(method);
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof MethodInsnNode call
          && call.owner.startsWith("org/junit/")
          && call.name.startsWith("assertThrows")) {
        method.instructions.insert(call, Bytecode.showException("caughtByTest"));
      }
    }
    if (!method.name.equals("<init>")) {
      InsnList handler = Bytecode.showException("caughtByTest");
      handler.add(new InsnNode(Opcodes.ATHROW));
      Bytecode.catchAll(method, handler);
    }
  }

  /** Fills in TestConsole's empty {@code report}, and lets System.exit end at {@code run}. */
  static void connectConsole(MethodNode method) {
    if (method.name.equals("report")) {
      method.instructions.insert(
          Bytecode.list(
              new VarInsnNode(Opcodes.ALOAD, 0),
              new VarInsnNode(Opcodes.ALOAD, 1),
              new VarInsnNode(Opcodes.ALOAD, 2),
              Bytecode.hook(
                  "report", "(Ljava/lang/Object;Ljava/lang/String;[Ljava/lang/Object;)V")));
    } else if (method.name.equals("run")) {
      String descriptor = "(Ljava/lang/Throwable;)V";
      for (AbstractInsnNode node : method.instructions.toArray()) {
        if (node.getOpcode() == Opcodes.RETURN) {
          method.instructions.insertBefore(
              node,
              Bytecode.list(
                  new InsnNode(Opcodes.ACONST_NULL), Bytecode.hook("programEnded", descriptor)));
        }
      }
      Bytecode.catchAll(
          method,
          Bytecode.list(Bytecode.hook("programEnded", descriptor), new InsnNode(Opcodes.RETURN)));
    }
  }

  private static void recordActual(MethodNode method) {
    Map<AbstractInsnNode, LocalVariableNode> stores = new IdentityHashMap<>();
    for (LocalVariableNode local :
        Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of())) {
      if (!local.name.equals("actual")) {
        continue;
      }
      // A variable's range begins just after its first store.
      AbstractInsnNode node = local.start;
      while (node.getOpcode() < 0 && node.getPrevious() != null) {
        node = node.getPrevious();
      }
      for (; node != null && node != local.end; node = node.getNext()) {
        if (storesTo(node, local)) {
          stores.put(node, local);
        }
      }
    }
    stores.forEach(
        (store, local) -> {
          Type type = Type.getType(local.desc);
          InsnList record =
              Bytecode.list(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local.index));
          record.add(Bytecode.box(type));
          record.add(Bytecode.hook("actual", "(Ljava/lang/Object;)V"));
          method.instructions.insert(store, record);
        });
  }

  private static boolean storesTo(AbstractInsnNode node, LocalVariableNode local) {
    return node instanceof IincInsnNode increment && increment.var == local.index
        || node instanceof VarInsnNode store
            && store.var == local.index
            && store.getOpcode() == Type.getType(local.desc).getOpcode(Opcodes.ISTORE);
  }
}
