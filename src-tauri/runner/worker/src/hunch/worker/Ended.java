package hunch.worker;

/** Unwinds code whose run is over. Every handler throws it again, so it cannot be swallowed. */
final class Ended extends Error {
  private static final long serialVersionUID = 1;

  /** Made in advance, because it may be needed when the heap is full. */
  static final Ended SIGNAL = new Ended();

  private Ended() {
    super("the program was ended", null, false, false);
  }
}
