package hunch.worker.search;

import java.util.BitSet;
import java.util.function.IntPredicate;

/** Operations on sets of goals or bugs that leave their operands alone. */
final class Bits {
  private Bits() {}

  static boolean within(BitSet part, BitSet whole) {
    BitSet rest = (BitSet) part.clone();
    rest.andNot(whole);
    return rest.isEmpty();
  }

  static BitSet where(BitSet bits, IntPredicate test) {
    BitSet kept = new BitSet();
    for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
      kept.set(bit, test.test(bit));
    }
    return kept;
  }
}
