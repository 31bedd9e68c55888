package hunch.worker;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The few instruction sequences that the rewriting steps share. */
final class Bytecode {
  static final String HOOKS = Type.getInternalName(Hooks.class);

  private Bytecode() {}

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
  }

  static InsnList list(AbstractInsnNode... instructions) {
    InsnList list = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      list.add(instruction);
    }
    return list;
  }

  /** Hands the exception on top of the stack to a hook, and leaves it there. */
  static InsnList showException(String hook) {
    return list(new InsnNode(Opcodes.DUP), hook(hook, "(Ljava/lang/Throwable;)V"));
  }

  /** The first node from here on that is an instruction, not a label, line number or frame. */
  static AbstractInsnNode instructionAt(AbstractInsnNode node) {
    while (node != null && node.getOpcode() < 0) {
      node = node.getNext();
    }
    return node;
  }

  /** Boxes the value on top of the stack if it is a primitive. */
  static InsnList box(Type type) {
    if (type.getSort() >= Type.ARRAY) {
      return list();
    }
    String box = boxOf(type);
    String descriptor = "(" + type.getDescriptor() + ")L" + box + ";";
    return list(new MethodInsnNode(Opcodes.INVOKESTATIC, box, "valueOf", descriptor, false));
  }

  /** Turns the Object on top of the stack into a value of this type. */
  static InsnList unbox(Type type) {
    if (type.getSort() == Type.VOID) {
      return list(new InsnNode(Opcodes.POP));
    }
    if (type.getSort() >= Type.ARRAY) {
      return list(new TypeInsnNode(Opcodes.CHECKCAST, type.getInternalName()));
    }
    String getter = type.getClassName() + "Value";
    return list(
        new TypeInsnNode(Opcodes.CHECKCAST, boxOf(type)),
        new MethodInsnNode(
            Opcodes.INVOKEVIRTUAL, boxOf(type), getter, "()" + type.getDescriptor(), false));
  }

  /** Runs the handler, with the exception on the stack, for whatever leaves the method. */
  static void catchAll(MethodNode method, InsnList handler) {
    LabelNode start = new LabelNode();
    LabelNode end = new LabelNode();
    method.instructions.insert(start);
    method.instructions.add(end);
    method.instructions.add(
        new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
    method.instructions.add(handler);
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, end, null));
  }

  private static String boxOf(Type primitive) {
    String name = primitive.getClassName();
    return switch (name) {
      case "int" -> "java/lang/Integer";
      case "char" -> "java/lang/Character";
      default -> "java/lang/" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    };
  }
}
