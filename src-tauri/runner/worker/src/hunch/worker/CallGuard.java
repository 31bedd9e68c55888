package hunch.worker;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites each use of a member in {@link GuardRules} so that it goes through {@link Hooks}. */
final class CallGuard {
  private static final String HOOK_PARAMETERS =
      "(ILjava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)";

  private CallGuard() {}

  static void guard(ClassNode type, MethodNode method, Origin origin) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof FieldInsnNode field) {
        Rule rule = GuardRules.find(field.owner, field.name, "");
        if (rule == Rule.UNNAMED_FILE) {
          method.instructions.insertBefore(node, hook(rule, field.owner, field.name, List.of(), 0));
        }
      } else if (node instanceof MethodInsnNode call) {
        Rule rule = ruleFor(type, call);
        if (rule != Rule.VARIES && rule != null) {
          guardCall(method, call, rule);
        } else if (rule == Rule.VARIES && origin != Origin.CONSOLE && origin != Origin.TEST) {
          method.instructions.insertBefore(call, Bytecode.hook("varied", "()V"));
        }
      }
    }
  }

  /** Points each reference such as {@code System::exit} at a new method with an ordinary call. */
  static void bridgeMethodReferences(ClassNode type) {
    for (MethodNode method : List.copyOf(type.methods)) {
      int line = 0;
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof LineNumberNode number) {
          line = number.line;
        } else if (node instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && site.bsmArgs[1] instanceof Handle target
            && GuardRules.find(target.getOwner(), target.getName(), target.getDesc()) != null) {
          MethodNode bridge = bridge(type, site, target, line);
          type.methods.add(bridge);
          boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
          site.bsmArgs[1] =
              new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface);
        }
      }
    }
  }

  private static Rule ruleFor(ClassNode caller, MethodInsnNode call) {
    // Calls on a subclass of File would name the subclass, and so pass the table by.
    if (call.name.equals("<init>")
        && call.owner.equals("java/io/File")
        && call.owner.equals(caller.superName)) {
      return Rule.UNNAMED_FILE;
    }
    return GuardRules.find(call.owner, call.name, call.desc);
  }

  /** The arguments wait in new local variables. Nothing jumps meanwhile, so frames stay valid. */
  private static void guardCall(MethodNode method, MethodInsnNode call, Rule rule) {
    List<Type> arguments = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>")) {
      arguments.addFirst(Type.getObjectType(call.owner));
    }
    InsnList code = new InsnList();
    InsnList reload = new InsnList();
    int slot = method.maxLocals;
    for (Type argument : arguments) {
      code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), slot));
      reload.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      slot += argument.getSize();
    }
    code.add(hook(rule, call.owner, call.name, arguments, method.maxLocals));
    code.add(rule == Rule.REPLACED ? Bytecode.unbox(Type.getReturnType(call.desc)) : reload);
    method.instructions.insertBefore(call, code);
    if (rule == Rule.REPLACED) {
      method.instructions.remove(call);
    }
  }

  private static InsnList hook(
      Rule rule, String owner, String name, List<Type> arguments, int slot) {
    InsnList code =
        Bytecode.list(
            new LdcInsnNode(rule.ordinal()),
            new LdcInsnNode(owner),
            new LdcInsnNode(name),
            new LdcInsnNode(arguments.size()),
            new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
    for (int i = 0; i < arguments.size(); i++) {
      Type argument = arguments.get(i);
      code.add(new InsnNode(Opcodes.DUP));
      code.add(new LdcInsnNode(i));
      code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      code.add(Bytecode.box(argument));
      code.add(new InsnNode(Opcodes.AASTORE));
      slot += argument.getSize();
    }
    code.add(Bytecode.hook("guard", HOOK_PARAMETERS + "Ljava/lang/Object;"));
    if (rule != Rule.REPLACED) {
      code.add(new InsnNode(Opcodes.POP));
    }
    return code;
  }

  private static MethodNode bridge(
      ClassNode type, InvokeDynamicInsnNode site, Handle target, int line) {
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
      Type[] captured = Type.getArgumentTypes(site.desc);
      parameters.addFirst(captured.length > 0 ? captured[0] : owner);
    }
    Type result = constructs ? owner : Type.getReturnType(target.getDesc());
    MethodNode bridge =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            "guarded$" + type.methods.size(),
            Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
            null,
            null);
    LabelNode start = new LabelNode();
    bridge.instructions.add(Bytecode.list(start, new LineNumberNode(line, start)));
    if (constructs) {
      bridge.visitTypeInsn(Opcodes.NEW, target.getOwner());
      bridge.visitInsn(Opcodes.DUP);
    }
    for (Type parameter : parameters) {
      bridge.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), bridge.maxLocals);
      bridge.maxLocals += parameter.getSize();
    }
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    bridge.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    bridge.visitInsn(result.getOpcode(Opcodes.IRETURN));
    return bridge;
  }
}
