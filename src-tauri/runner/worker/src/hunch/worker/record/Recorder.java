package hunch.worker.record;

import hunch.common.Site;
import hunch.worker.Piece;
import hunch.worker.record.Tape.StepKind;

/**
 * Follows the frames and the steps of one thread at a time. {@link Evaluator} follows the values.
 */
public final class Recorder {
  /** What a call that returns nothing has as its value. */
  public static final Object NOTHING = new Shown.Word("");

  /**
   * Beyond this, an exception's way out gets no steps, which would push out those that led to it.
   */
  private static final int MOST_FRAMES_UNWOUND = 10;

  private final Site[] sites;
  private final Tape tape = new Tape();
  private final Shadows shadows = new Shadows(tape);
  private final Evaluator evaluator;

  /** Other threads only compare it with themselves, so they may see it late. */
  private Thread thread;

  private Frame top;

  /** Null between steps. */
  private StepKind open;

  private Throwable lastThrown;
  private int unwound;
  private boolean missedThreads;
  private Report.Outcome outcome;

  public Recorder(Site[] sites) {
    this.sites = sites;
    this.evaluator = new Evaluator(sites, tape, shadows);
  }

  /** For a test with many tries, of which only the last matters. */
  public Recorder afresh() {
    return new Recorder(sites);
  }

  public boolean followsThisThread() {
    return thread == Thread.currentThread();
  }

  public int enter(Object self, int site) {
    if (!followsThisThread() && !claim()) {
      return 0;
    }
    if (shadows.isLooking) {
      throw Contents.Intrusion.SIGNAL;
    }
    close();
    Site method = sites[site];
    boolean isQuiet = "fields".equals(method.op);
    if (!isQuiet) {
      tape.advance(method);
      open = StepKind.CALL;
    }
    top = new Frame(method, isQuiet ? tape.now() + 1 : tape.now(), top);
    top.printings = tape.printings;
    if (self != null) {
      made(self);
    }
    return top.depth;
  }

  public void made(Object self) {
    top.self = self;
    Cell[] others = top.variables;
    top.variables = new Cell[others.length + 1];
    top.variables[0] = new Cell("this", null, evaluator.fromOutside(self, top), null, null);
    System.arraycopy(others, 0, top.variables, 1, others.length);
  }

  public void leave(int depth) {
    unwindTo(depth);
    Frame done = top;
    unwound += open == StepKind.THROW ? 1 : 0;
    open = open == StepKind.LINE ? StepKind.RETURN : open;
    if (open == StepKind.RETURN && done.returned != null) {
      done.set("return", done.returned.value, done.returned, null);
    }
    LoopFaults.leaving(done);
    close();
    top = done.caller;
    if (top == null) {
      release();
      return;
    }
    if (done.returned != null) {
      top.addResult(done.returned);
    }
    top.printings = tape.printings;
    // Nothing has happened to the caller between two fields' first values.
    if (!"fields".equals(done.method.op) && unwound < MOST_FRAMES_UNWOUND) {
      begin(top.site);
    }
  }

  public void threw(Throwable thrown, int depth) {
    unwindTo(depth);
    // The hooks nearest the end of a full stack overflow it again.
    boolean isAgain =
        thrown instanceof StackOverflowError && lastThrown instanceof StackOverflowError;
    if (thrown != lastThrown && !isAgain) {
      resume();
      evaluator.threw(thrown, top);
      lastThrown = thrown;
      unwound = 0;
    }
    top.operands.clear();
    top.returned = null;
    if (unwound < MOST_FRAMES_UNWOUND) {
      resume();
      open = StepKind.THROW;
    }
  }

  public void step(int site) {
    close();
    unwound = 0;
    top.moveTo(sites[site]);
    top.effects = evaluator.effects + tape.printings;
    top.results.clear();
    begin(top.site);
  }

  public void loop(int site) {
    step(site);
    top.loop = new Loop(top.site, tape.now(), top.loop);
  }

  public void round(int site) {
    Loop loop = running(site);
    if (loop != null) {
      // The first round shares the step at which the loop began.
      if (loop.round.number() > 0) {
        step(site);
      }
      loop.nextRound();
    }
  }

  public void ended(int site) {
    Loop loop = running(site);
    if (loop != null) {
      LoopFaults.ended(loop, top);
    }
  }

  public void value(Object raw, int site) {
    resume();
    evaluator.evaluate(raw, sites[site], top);
  }

  public void printed(Piece.Kind kind, String text) {
    tape.print(kind, text);
  }

  /** The test has taken this as the result that it checks. */
  public synchronized void result(Object raw) {
    if (thread == null) {
      Object shown = shadows.show(raw, null);
      outcome = new Report.Outcome(tape.now(), Report.Value.of(shown));
    }
  }

  /** Only once the run is over. */
  public synchronized Report report(boolean onlyRan) {
    close();
    return onlyRan ? Report.ofSites(tape) : Report.of(tape, shadows, outcome, missedThreads);
  }

  private synchronized boolean claim() {
    if (thread == null && shadows.isLooking) {
      throw Contents.Intrusion.SIGNAL;
    }
    missedThreads |= thread != null;
    thread = thread == null ? Thread.currentThread() : thread;
    return followsThisThread();
  }

  private synchronized void release() {
    thread = null;
  }

  /** Frames are left over where a constructor failed early, or the stack overflowed in a hook. */
  private void unwindTo(int depth) {
    if (top.depth > depth) {
      open = open == null ? null : StepKind.THROW;
      close();
      while (top.depth > depth) {
        top = top.caller;
      }
    }
  }

  private Loop running(int site) {
    Loop loop = top.loop;
    while (loop != null && loop.site.id != site) {
      loop = loop.outer;
    }
    return loop;
  }

  private void resume() {
    if (open == null) {
      begin(top.site);
    }
  }

  private void begin(Site site) {
    tape.advance(site);
    open = StepKind.LINE;
  }

  private void close() {
    if (open != null && top != null) {
      tape.add(new Tape.Step(tape.now(), open, top.state()));
    }
    open = null;
  }
}
