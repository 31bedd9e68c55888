package hunch.worker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A flag for each project method, which entering the method raises. */
final class Touches {
  /** A name keeps its number for the worker's life, because cached classes hold the numbers. */
  private static final Map<String, Integer> NUMBERS = new HashMap<>();

  private static final List<String> NAMES = new ArrayList<>();
  private static volatile boolean[] flags = new boolean[1024];

  private Touches() {}

  static void insert(ClassNode type) {
    if ((type.access & Opcodes.ACC_SYNTHETIC) != 0) {
      return;
    }
    Map<String, MethodNode> holders = holdersOfLambdas(type);
    for (MethodNode method : type.methods) {
      MethodNode written = method;
      for (int i = 0; i < holders.size() && holders.containsKey(written.name); i++) {
        written = holders.get(written.name);
      }
      if (method.instructions.size() > 0 && (written.access & Opcodes.ACC_SYNTHETIC) == 0) {
        int number = numberOf(type.name.replace('/', '.') + "#" + written.name);
        method.instructions.insert(
            Bytecode.list(new LdcInsnNode(number), Bytecode.hook("entered", "(I)V")));
      }
    }
  }

  static void raise(int number) {
    flags[number] = true;
  }

  static void clear() {
    Arrays.fill(flags, false);
  }

  /** The methods entered since {@link #clear}, sorted. */
  static synchronized List<String> raised() {
    TreeSet<String> raised = new TreeSet<>();
    boolean[] seen = flags;
    for (int i = 0; i < NAMES.size(); i++) {
      if (seen[i]) {
        raised.add(NAMES.get(i));
      }
    }
    return List.copyOf(raised);
  }

  private static Map<String, MethodNode> holdersOfLambdas(ClassNode type) {
    Map<String, MethodNode> holders = new HashMap<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof InvokeDynamicInsnNode site
            && site.bsmArgs.length > 1
            && site.bsmArgs[1] instanceof Handle body
            && body.getOwner().equals(type.name)
            && body.getName().startsWith("lambda$")
            && !method.name.equals("$deserializeLambda$")) {
          holders.putIfAbsent(body.getName(), method);
        }
      }
    }
    return holders;
  }

  private static synchronized int numberOf(String name) {
    Integer known = NUMBERS.putIfAbsent(name, NAMES.size());
    if (known != null) {
      return known;
    }
    NAMES.add(name);
    if (NAMES.size() > flags.length) {
      flags = Arrays.copyOf(flags, 2 * flags.length);
    }
    return NAMES.size() - 1;
  }
}
