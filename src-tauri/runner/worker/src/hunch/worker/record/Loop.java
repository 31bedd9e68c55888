package hunch.worker.record;

import hunch.common.Site;

/** One run of a loop, from its first round to its last. */
final class Loop {
  final Site site;
  final Loop outer;
  Frame.Round round;

  /** The latest test of its condition. */
  Node test;

  /** What a for-each loop goes through, and how much that held at first. */
  Frame.Operand walked;

  int firstSize;

  /** The array, list or text that it last read at the place that its counter gave. */
  Object indexed;

  /** The call that took something out of what it goes through, and the counter's value then. */
  Node removal;

  Object counterAtRemoval;

  Loop(Site site, long began, Loop outer) {
    this.site = site;
    this.outer = outer;
    this.round = new Frame.Round(site, began, 0, outer == null ? null : outer.round);
  }

  void nextRound() {
    round = new Frame.Round(site, round.began(), round.number() + 1, round.outer());
  }
}
