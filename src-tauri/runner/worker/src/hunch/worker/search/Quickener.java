package hunch.worker.search;

import static org.objectweb.asm.Opcodes.*;

import java.util.Map;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a class quick to try again and again: it does not sleep, and need not be loaded anew. */
final class Quickener {
  /** The method that gives the static fields their first values. */
  static final String RESET = "hunch$reset";

  private static final Map<String, String> SLEEPS =
      Map.of(
          "java/lang/Thread",
          "(J)V",
          "java/util/concurrent/TimeUnit",
          "(Ljava/util/concurrent/TimeUnit;J)V");

  private Quickener() {}

  static void quicken(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions.toArray()) {
        if (node instanceof MethodInsnNode call
            && SLEEPS.containsKey(call.owner)
            && call.name.equals("sleep")
            && call.desc.equals("(J)V")) {
          method.instructions.set(call, SiteTracer.hook("sleep", SLEEPS.get(call.owner)));
        }
      }
    }
    if ((type.access & (ACC_ENUM | ACC_INTERFACE | ACC_SYNTHETIC)) == 0) {
      makeResettable(type);
    }
  }

  private static void makeResettable(ClassNode type) {
    InsnList clear = new InsnList();
    for (FieldNode field : type.fields) {
      if ((field.access & ACC_STATIC) != 0 && field.value == null) {
        field.access &= ~ACC_FINAL;
        clear.add(new InsnNode(zeroOf(Type.getType(field.desc))));
        clear.add(new FieldInsnNode(PUTSTATIC, type.name, field.name, field.desc));
      }
    }
    if (clear.size() == 0) {
      return;
    }
    MethodNode reset =
        type.methods.stream().filter(each -> each.name.equals("<clinit>")).findAny().orElse(null);
    if (reset == null) {
      reset = new MethodNode(ACC_STATIC, RESET, "()V", null, null);
      reset.visitInsn(RETURN);
      type.methods.add(reset);
    }
    reset.name = RESET;
    reset.access = ACC_STATIC | ACC_PRIVATE | ACC_SYNTHETIC;
    reset.instructions.insert(clear);

    MethodNode initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
    initialiser.visitMethodInsn(INVOKESTATIC, type.name, RESET, "()V", false);
    initialiser.visitLdcInsn(Type.getObjectType(type.name));
    initialiser.instructions.add(SiteTracer.hook("initialised", "(Ljava/lang/Class;)V"));
    initialiser.visitInsn(RETURN);
    type.methods.add(initialiser);
  }

  private static int zeroOf(Type type) {
    return switch (type.getSort()) {
      case Type.LONG -> LCONST_0;
      case Type.FLOAT -> FCONST_0;
      case Type.DOUBLE -> DCONST_0;
      case Type.ARRAY, Type.OBJECT -> ACONST_NULL;
      default -> ICONST_0;
    };
  }
}
