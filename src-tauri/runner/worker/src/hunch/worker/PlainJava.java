package hunch.worker;

import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites code so that running in the worker costs a test nothing that it would get elsewhere. */
final class PlainJava {
  private static final String HOOKS = Type.getInternalName(TestHooks.class);

  /** Those that would list a member that the worker has added. All such methods are private. */
  private static final Set<String> LISTINGS =
      Set.of("getDeclaredMethods", "getDeclaredFields", "getFields");

  private PlainJava() {}

  static void rewrite(MethodNode method, Origin origin) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof MethodInsnNode call && listsMembers(call.owner, call.name)) {
        method.instructions.set(call, hook(call.name, withClass(call.desc)));
      } else if (node instanceof MethodInsnNode call && isTimedAssertion(call)) {
        method.instructions.insertBefore(call, showDuration(call));
      } else if (node instanceof InvokeDynamicInsnNode site
          && site.bsm.getName().equals("metafactory")
          && site.bsmArgs[1] instanceof Handle target
          && listsMembers(target.getOwner(), target.getName())) {
        site.bsmArgs[1] =
            new Handle(
                Opcodes.H_INVOKESTATIC,
                HOOKS,
                target.getName(),
                withClass(target.getDesc()),
                false);
      }
    }
    if (origin != Origin.LIBRARY
        && method.name.equals("main")
        && (method.desc.equals("([Ljava/lang/String;)V") || method.desc.equals("()V"))) {
      method.instructions.insert(hook("mainStarted", "()V"));
      Bytecode.catchAll(
          method,
          Bytecode.list(
              hook("mainThrew", "(Ljava/lang/Throwable;)V"), new InsnNode(Opcodes.RETURN)));
    }
  }

  private static boolean listsMembers(String owner, String name) {
    return owner.equals("java/lang/Class") && LISTINGS.contains(name);
  }

  private static String withClass(String descriptor) {
    return "(Ljava/lang/Class;" + descriptor.substring(1);
  }

  private static boolean isTimedAssertion(MethodInsnNode call) {
    return call.name.startsWith("assertTimeout")
        && call.owner.equals("org/junit/jupiter/api/Assertions")
        && Type.getArgumentCount(call.desc) <= 3;
  }

  /** Copies the first of the call's two or three arguments to the top of the stack for the hook. */
  private static InsnList showDuration(MethodInsnNode call) {
    InsnList code =
        Type.getArgumentCount(call.desc) == 2
            ? Bytecode.list(new InsnNode(Opcodes.DUP2), new InsnNode(Opcodes.POP))
            : Bytecode.list(
                new InsnNode(Opcodes.DUP2_X1),
                new InsnNode(Opcodes.POP2),
                new InsnNode(Opcodes.DUP_X2));
    code.add(hook("timed", "(Ljava/time/Duration;)V"));
    return code;
  }

  private static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
  }
}
