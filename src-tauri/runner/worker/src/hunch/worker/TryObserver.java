package hunch.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites a test method so that {@link Tries} hears of its rounds and their values. */
final class TryObserver {
  private TryObserver() {}

  static void observe(MethodNode method) {
    boolean isTest = isTest(method);
    // With FreshTry, the body of the loop is a lambda.
    if (!isTest && !method.name.startsWith("lambda$")) {
      return;
    }
    List<LocalVariableNode> locals = Objects.requireNonNullElse(method.localVariables, List.of());
    if (isTest) {
      markAssertions(method);
    }
    markEmptyCatches(method, locals);
    for (LocalVariableNode local : locals) {
      boolean isLooped = isTest && local.name.matches("attempt|any\\P{Ll}.*");
      if ((isLooped || local.name.matches("expected\\d*"))
          && firstStore(local) instanceof VarInsnNode store) {
        InsnList code = new InsnList();
        if (isLooped && takesNextItem(store)) {
          code.add(Bytecode.hook("nextTry", "()V"));
        }
        if (!local.name.equals("attempt")) {
          Type type = Type.getType(local.desc);
          code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local.index));
          code.add(Bytecode.box(type));
          code.add(new LdcInsnNode(local.name));
          code.add(Bytecode.hook("stored", "(Ljava/lang/Object;Ljava/lang/String;)V"));
        }
        method.instructions.insert(store, code);
      }
    }
  }

  private static boolean isTest(MethodNode method) {
    return method.visibleAnnotations != null
        && method.visibleAnnotations.stream()
            .anyMatch(mark -> mark.desc.matches("Lorg/junit/(jupiter/api/)?Test;"));
  }

  /** The compiler lists no variable for a {@code catch} block that has no code. */
  private static void markEmptyCatches(MethodNode method, List<LocalVariableNode> locals) {
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      AbstractInsnNode store = Bytecode.instructionAt(block.handler);
      if ("java/lang/Throwable".equals(block.type)
          && store.getOpcode() == Opcodes.ASTORE
          && locals.stream().noneMatch(local -> firstStore(local) == store)) {
        method.instructions.insert(store, Bytecode.hook("carriedOn", "()V"));
      }
    }
  }

  /** A test with no assertion checks that its last call does not throw. */
  private static void markAssertions(MethodNode method) {
    List<MethodInsnNode> calls = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && !call.name.startsWith("assume")) {
        calls.add(call);
      }
    }
    List<MethodInsnNode> assertions =
        calls.stream().filter(call -> call.name.startsWith("assert")).toList();
    for (MethodInsnNode call :
        assertions.isEmpty() && !calls.isEmpty() ? List.of(calls.getLast()) : assertions) {
      method.instructions.insertBefore(call, Bytecode.hook("asserting", "()V"));
    }
  }

  /** A variable's range begins just after it. Null if the variable is not stored there. */
  private static AbstractInsnNode firstStore(LocalVariableNode local) {
    AbstractInsnNode node = instructionBefore(local.start);
    return node instanceof VarInsnNode store
            && store.var == local.index
            && store.getOpcode() == Type.getType(local.desc).getOpcode(Opcodes.ISTORE)
        ? store
        : null;
  }

  /** As a for-each loop does, from an iterator or an array, before a cast and unboxing. */
  private static boolean takesNextItem(AbstractInsnNode store) {
    AbstractInsnNode node = instructionBefore(store);
    for (int i = 0; i < 4 && node != null; i++, node = instructionBefore(node)) {
      if (node instanceof MethodInsnNode call && call.owner.equals("java/util/Iterator")
          || node.getOpcode() >= Opcodes.IALOAD && node.getOpcode() <= Opcodes.SALOAD) {
        return true;
      }
    }
    return false;
  }

  private static AbstractInsnNode instructionBefore(AbstractInsnNode node) {
    do {
      node = node.getPrevious();
    } while (node != null && node.getOpcode() < 0);
    return node;
  }
}
