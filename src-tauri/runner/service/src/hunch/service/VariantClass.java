package hunch.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A class compiled from a {@link VariantSource}, from which single mutants can be cut. */
final class VariantClass {
  /** The copies renumber the lambdas, so theirs are added beside the original's under new names. */
  private static final String LAMBDA_SUFFIX = "$bug";

  private final ClassReader original;
  private final Map<String, Set<MethodNode>> methodsByMutant = new HashMap<>();
  private final Map<String, MethodNode> lambdas = new HashMap<>();

  VariantClass(byte[] variants, byte[] original, IntUnaryOperator originalLine) {
    this.original = new ClassReader(original);
    ClassNode node = new ClassNode();
    new ClassReader(variants).accept(node, ClassReader.EXPAND_FRAMES);
    for (MethodNode method : node.methods) {
      if ((method.access & Opcodes.ACC_SYNTHETIC) != 0 && method.name.startsWith("lambda$")) {
        method.name += LAMBDA_SUFFIX;
        lambdas.put(method.name, method);
      }
    }
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number) {
          number.line = originalLine.applyAsInt(number.line);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
          renameLambdas(dynamic.bsmArgs);
        } else if (VariantMethod.selected(instruction) instanceof String id) {
          methodsByMutant.computeIfAbsent(id, _ -> new LinkedHashSet<>()).add(method);
        }
      }
    }
  }

  private void renameLambdas(Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Handle handle
          && lambdas.containsKey(handle.getName() + LAMBDA_SUFFIX)) {
        arguments[i] =
            new Handle(
                handle.getTag(),
                handle.getOwner(),
                handle.getName() + LAMBDA_SUFFIX,
                handle.getDesc(),
                handle.isInterface());
      }
    }
  }

  Set<String> mutantIds() {
    return methodsByMutant.keySet();
  }

  /** The original class, with the methods that hold one mutant replaced. */
  byte[] cut(String id) {
    Map<String, MethodNode> replaced = new LinkedHashMap<>();
    methodsByMutant.get(id).forEach(method -> replaced.put(method.name + method.desc, method));
    ClassWriter writer = new ClassWriter(original, 0);
    original.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return replaced.containsKey(name + descriptor)
                ? null
                : super.visitMethod(access, name, descriptor, signature, exceptions);
          }
        },
        0);
    List<MethodNode> needed = new ArrayList<>(replaced.values());
    for (int i = 0; i < needed.size(); i++) {
      VariantMethod method = new VariantMethod(needed.get(i), id);
      method.writeTo(writer);
      method
          .handleNames()
          .map(lambdas::get)
          .filter(lambda -> lambda != null && !needed.contains(lambda))
          .forEach(needed::add);
    }
    return writer.toByteArray();
  }
}
