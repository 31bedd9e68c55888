package hunch.worker.search;

import static org.objectweb.asm.Opcodes.*;

import hunch.worker.search.Goals.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Makes the file under test report its lines, and the operands of each of its conditions. */
final class SiteTracer {
  private static final Set<String> ITERATIONS =
      Set.of("iterator", "keySet", "values", "entrySet", "stream", "toString", "toArray");

  final Goals goals = new Goals();
  final List<Site> sites = new ArrayList<>();

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, "hunch/worker/Hooks", name, descriptor, false);
  }

  void trace(ClassNode type) {
    for (MethodNode method : type.methods) {
      boolean isGenerated = (method.access & ACC_SYNTHETIC) != 0 && !method.name.contains("lambda");
      if (!isGenerated && !method.name.equals("<clinit>")) {
        trace(type, method);
      }
    }
  }

  private void trace(ClassNode type, MethodNode method) {
    AbstractInsnNode[] nodes = method.instructions.toArray();
    Loops loops = new Loops(method);
    boolean recursive = false;
    for (AbstractInsnNode node : nodes) {
      recursive |=
          node instanceof MethodInsnNode call
              && call.owner.equals(type.name)
              && call.name.equals(method.name)
              && call.desc.equals(method.desc);
    }
    int line = 0;
    boolean inStringSwitch = false;
    for (int i = 0; i < nodes.length; i++) {
      AbstractInsnNode before = i == 0 ? null : nodes[i - 1];
      switch (nodes[i]) {
        case LineNumberNode number -> {
          line = number.line;
          markLine(method, number);
        }
        case JumpInsnNode jump when jump.getOpcode() != GOTO -> {
          boolean asksAboutAssertions =
              before instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled");
          if (!inStringSwitch && !asksAboutAssertions) {
            traceJump(method, jump, before, new Site(line, recursive), loops.isTest(jump));
          }
        }
        case TableSwitchInsnNode _, LookupSwitchInsnNode _ -> {
          // javac switches on a string's hash code first, and then on the case that matched.
          inStringSwitch = before instanceof MethodInsnNode call && call.name.equals("hashCode");
          if (!inStringSwitch) {
            traceSwitch(method, nodes[i], new Site(line, recursive));
          }
        }
        case MethodInsnNode call when isIteration(call) ->
            insert(
                method, call, new InsnNode(DUP), hook("traceIteration", "(Ljava/lang/Object;)V"));
        default -> {}
      }
    }
  }

  private static boolean isIteration(MethodInsnNode call) {
    return call.getOpcode() != INVOKESTATIC
        && call.owner.startsWith("java/util/")
        && call.desc.startsWith("()")
        && ITERATIONS.contains(call.name);
  }

  private static void markLine(MethodNode method, LineNumberNode number) {
    AbstractInsnNode first = number;
    while (first != null && first.getOpcode() < 0) {
      first = first.getNext();
    }
    if (first != null) {
      // Frames name an unfinished object by the label in front of its NEW.
      AbstractInsnNode place = first.getOpcode() == NEW ? first.getNext() : first;
      insert(method, place, new LdcInsnNode(number.line), hook("traceLine", "(I)V"));
    }
  }

  private void traceJump(
      MethodNode method, JumpInsnNode jump, AbstractInsnNode before, Site site, boolean isLoop) {
    int opcode = jump.getOpcode();
    int previous = before == null ? NOP : before.getOpcode();
    LdcInsnNode id = new LdcInsnNode(sites.size());
    MethodInsnNode ints = hook("traceInts", "(III)V");
    MethodInsnNode references = hook("traceReferences", "(Ljava/lang/Object;Ljava/lang/Object;I)V");
    site.test = opcode;
    if (opcode == IFNULL || opcode == IFNONNULL) {
      site.test = opcode == IFNULL ? IFEQ : IFNE;
      insert(method, jump, new InsnNode(DUP), new InsnNode(ACONST_NULL), id, references);
    } else if (opcode >= IF_ACMPEQ) {
      site.test = opcode - IF_ACMPEQ + IFEQ;
      insert(method, jump, new InsnNode(DUP2), id, references);
    } else if (opcode >= IF_ICMPEQ) {
      site.test = opcode - IF_ICMPEQ + IFEQ;
      insert(method, jump, new InsnNode(DUP2), id, ints);
    } else if (previous == LCMP) {
      insert(method, before, id, hook("traceLongs", "(JJI)I"));
      method.instructions.remove(before);
    } else if (previous >= FCMPL && previous <= DCMPG) {
      InsnNode unordered =
          new InsnNode(previous == FCMPG || previous == DCMPG ? ICONST_1 : ICONST_M1);
      MethodInsnNode compare =
          previous <= FCMPG ? hook("traceFloats", "(FFII)I") : hook("traceDoubles", "(DDII)I");
      insert(method, before, unordered, id, compare);
      method.instructions.remove(before);
    } else {
      insert(method, jump, new InsnNode(DUP), new InsnNode(ICONST_0), id, ints);
    }
    site.fallen = goals.add(Kind.PATH, site.line);
    site.taken = goals.add(Kind.PATH, site.line);
    if (isLoop) {
      site.skipped = goals.add(Kind.SKIPPED, site.line);
      site.repeated = goals.add(Kind.REPEATED, site.line);
    } else if (site.test >= IFLT) {
      site.boundary = goals.add(Kind.BOUNDARY, site.line);
      site.beside = goals.add(Kind.BESIDE, site.line);
    }
    sites.add(site);
  }

  private void traceSwitch(MethodNode method, AbstractInsnNode node, Site site) {
    Map<Integer, LabelNode> labels = new TreeMap<>();
    LabelNode otherwise;
    if (node instanceof TableSwitchInsnNode table) {
      otherwise = table.dflt;
      for (int i = 0; i < table.labels.size(); i++) {
        labels.put(table.min + i, table.labels.get(i));
      }
    } else {
      LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) node;
      otherwise = lookup.dflt;
      for (int i = 0; i < lookup.labels.size(); i++) {
        labels.put(lookup.keys.get(i), lookup.labels.get(i));
      }
    }
    Map<LabelNode, Integer> goalAt = new HashMap<>();
    site.fallen = goals.add(Kind.PATH, site.line);
    goalAt.put(otherwise, site.fallen);
    site.cases = new TreeMap<>();
    labels.forEach(
        (key, label) ->
            site.cases.put(
                key,
                goalAt.computeIfAbsent(
                    label, unused -> goals.add(Kind.PATH, Loops.lineAt(label, site.line)))));
    insert(
        method,
        node,
        new InsnNode(DUP),
        new LdcInsnNode(sites.size()),
        hook("traceSwitch", "(II)V"));
    sites.add(site);
  }

  private static void insert(MethodNode method, AbstractInsnNode place, AbstractInsnNode... code) {
    InsnList list = new InsnList();
    for (AbstractInsnNode instruction : code) {
      list.add(instruction);
    }
    method.instructions.insertBefore(place, list);
  }
}
