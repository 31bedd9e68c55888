package hunch.worker.search;

import java.util.Map;
import org.objectweb.asm.Opcodes;

/** A conditional jump or a switch in the file under test, and the numbers of its goals. */
final class Site {
  static final int NONE = -1;

  final int line;

  /** Only the outermost call of a method that calls itself says what its input was like. */
  final boolean recursive;

  /** As one of {@code IFEQ} to {@code IFLE}. */
  int test;

  int fallen = NONE;
  int taken = NONE;
  int boundary = NONE;
  int beside = NONE;
  int skipped = NONE;
  int repeated = NONE;

  /** For a switch, in which {@code fallen} is the default. */
  Map<Integer, Integer> cases = Map.of();

  Site(int line, boolean recursive) {
    this.line = line;
    this.recursive = recursive;
  }

  boolean jumps(int order) {
    return switch (test) {
      case Opcodes.IFEQ -> order == 0;
      case Opcodes.IFNE -> order != 0;
      case Opcodes.IFLT -> order < 0;
      case Opcodes.IFGE -> order >= 0;
      case Opcodes.IFGT -> order > 0;
      default -> order <= 0;
    };
  }
}
