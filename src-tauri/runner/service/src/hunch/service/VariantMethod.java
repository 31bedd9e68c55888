package hunch.service;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** What is left of a method's code once every selector in it is decided in favour of one mutant. */
final class VariantMethod {
  private final MethodNode method;
  private final String id;
  private final Set<AbstractInsnNode> live = new LinkedHashSet<>();

  VariantMethod(MethodNode method, String id) {
    this.method = method;
    this.id = id;
    Deque<AbstractInsnNode> pending = new ArrayDeque<>(List.of(method.instructions.getFirst()));
    while (!pending.isEmpty()) {
      AbstractInsnNode instruction = pending.pop();
      if (live.add(instruction)) {
        successors(instruction).forEach(pending::push);
      }
    }
  }

  /** The mutant whose selector starts at this instruction, or null. */
  static String selected(AbstractInsnNode instruction) {
    return instruction instanceof LdcInsnNode load
            && load.cst instanceof String text
            && text.startsWith(VariantSource.MARKER)
        ? text.substring(VariantSource.MARKER.length())
        : null;
  }

  /** The jump that ends a selector, taken when its mutant is not the one wanted. */
  private static JumpInsnNode skip(AbstractInsnNode selector) {
    AbstractInsnNode instruction = selector;
    while (!(instruction instanceof JumpInsnNode)) {
      instruction = instruction.getNext();
    }
    return (JumpInsnNode) instruction;
  }

  private List<AbstractInsnNode> successors(AbstractInsnNode instruction) {
    if (selected(instruction) instanceof String mutant) {
      return List.of(mutant.equals(id) ? skip(instruction).getNext() : skip(instruction).label);
    }
    List<AbstractInsnNode> next = new ArrayList<>();
    switch (instruction) {
      case JumpInsnNode jump -> next.add(jump.label);
      case TableSwitchInsnNode table -> {
        next.addAll(table.labels);
        next.add(table.dflt);
      }
      case LookupSwitchInsnNode lookup -> {
        next.addAll(lookup.labels);
        next.add(lookup.dflt);
      }
      case LabelNode label ->
          method.tryCatchBlocks.stream()
              .filter(block -> block.start == label)
              .forEach(block -> next.add(block.handler));
      default -> {}
    }
    if (fallsThrough(instruction.getOpcode()) && instruction.getNext() != null) {
      next.add(instruction.getNext());
    }
    return next;
  }

  private static boolean fallsThrough(int opcode) {
    return opcode != Opcodes.ATHROW && (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN);
  }

  /** The methods that the live code hands to {@code invokedynamic}. */
  Stream<String> handleNames() {
    return live.stream()
        .flatMap(
            instruction ->
                instruction instanceof InvokeDynamicInsnNode dynamic
                    ? Arrays.stream(dynamic.bsmArgs)
                    : Stream.empty())
        .flatMap(
            argument ->
                argument instanceof Handle handle ? Stream.of(handle.getName()) : Stream.empty());
  }

  /**
   * javac's stack map frames stay valid, because no path is added and each frame keeps an
   * instruction.
   */
  void writeTo(ClassVisitor target) {
    MethodNode header = new MethodNode(method.access, method.name, method.desc, null, null);
    header.parameters = method.parameters;
    header.visibleAnnotations = method.visibleAnnotations;
    header.visibleParameterAnnotations = method.visibleParameterAnnotations;
    header.visibleAnnotableParameterCount = method.visibleAnnotableParameterCount;
    MethodVisitor out =
        target.visitMethod(
            method.access,
            method.name,
            method.desc,
            method.signature,
            method.exceptions.toArray(String[]::new));
    header.accept(
        new MethodVisitor(Opcodes.ASM9, out) {
          @Override
          public void visitEnd() {
            writeCode(out);
            super.visitEnd();
          }
        });
  }

  private void writeCode(MethodVisitor out) {
    method.instructions.resetLabels();
    out.visitCode();
    method.tryCatchBlocks.stream()
        .filter(block -> live.contains(block.start))
        .forEach(
            block ->
                out.visitTryCatchBlock(
                    block.start.getLabel(),
                    block.end.getLabel(),
                    block.handler.getLabel(),
                    block.type));
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LabelNode || live.contains(instruction)) {
        write(instruction, out);
      }
    }
    method.localVariables.stream()
        .filter(local -> live.contains(local.start))
        .forEach(local -> local.accept(out));
    out.visitMaxs(method.maxStack, method.maxLocals);
  }

  private void write(AbstractInsnNode instruction, MethodVisitor out) {
    String mutant = selected(instruction);
    if (mutant == null) {
      instruction.accept(out);
    } else if (mutant.equals(id)) {
      out.visitInsn(Opcodes.NOP);
    } else {
      out.visitJumpInsn(Opcodes.GOTO, skip(instruction).label.getLabel());
    }
  }
}
