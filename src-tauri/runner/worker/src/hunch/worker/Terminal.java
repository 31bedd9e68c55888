package hunch.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;

/** One run's keyboard and screen. While a TestConsole is running, they are that console's. */
final class Terminal {
  private static final int OUTPUT_LIMIT = 64 << 10;

  /** Ends a line on the screen, but to PrintedText the lines are still one unfinished prompt. */
  private static final char BREAK_WITHIN_PROMPT = '\u2028';

  private record Connected(Object console, InputStream in, PrintStream out, PrintStream err) {}

  final Transcript transcript = new Transcript();

  private final Run run;
  private final Supplier<String> typedLines;
  private volatile Connected connected;
  private volatile Thread showingDialog;
  private volatile boolean inputRanOut;
  private volatile boolean inputClosed;
  private volatile boolean discardsOutput;
  private volatile boolean isMidLine;
  private volatile String negatedMatch;
  private ByteBuffer line = ByteBuffer.allocate(0);
  private int inputUnused;
  private long printed;

  /** {@code typedLines} gives null at the end of the input. */
  Terminal(Run run, Supplier<String> typedLines) {
    this.run = run;
    this.typedLines = typedLines;
  }

  /** Keeps no transcript of what is printed, which then has no limit. */
  void discardOutput() {
    discardsOutput = true;
  }

  synchronized void startAgain() {
    transcript.clear();
    printed = 0;
    inputUnused = 0;
    inputRanOut = false;
    isMidLine = false;
    negatedMatch = null;
  }

  void print(Piece.Kind kind, String text) {
    Connected console = connected;
    if (console == null) {
      record(kind, text, null);
    } else {
      (kind == Piece.Kind.ERR ? console.err() : console.out()).print(text);
    }
  }

  int read(byte[] bytes, int offset, int length) throws IOException {
    Connected console = connected;
    if (console != null) {
      return console.in().read(bytes, offset, length);
    }
    if (inputClosed) {
      throw new IOException("Stream closed");
    }
    if (length > 0 && !line.hasRemaining()) {
      String typed = nextTypedLine();
      if (typed == null) {
        return -1;
      }
      line = ByteBuffer.wrap((typed + "\n").getBytes(StandardCharsets.UTF_8));
    }
    int count = Math.min(length, line.remaining());
    line.get(bytes, offset, count);
    return count;
  }

  void closeInput() throws IOException {
    Connected console = connected;
    if (console == null) {
      inputClosed = true;
    } else {
      console.in().close();
    }
  }

  void showDialog(String text) {
    showDialog(text, "\n");
  }

  /** The typed answer, or null if there is none. */
  String askInDialog(String text) {
    showDialog(text.replace('\n', BREAK_WITHIN_PROMPT), "");
    Connected console = connected;
    return console == null ? nextTypedLine() : Streams.readLine(console.in());
  }

  /** Takes one of the calls to {@code report} in TestConsole. */
  void hear(Object console, String event, Object[] details) {
    switch (event) {
      case "typing" -> countInput((int) details[0]);
      case "running" -> {
        run.threads.programStartsOnThisThread();
        connected =
            new Connected(
                console,
                (InputStream) details[0],
                (PrintStream) details[1],
                (PrintStream) details[2]);
      }
      case "ran" -> connected = null;
      case "out" -> record(Piece.Kind.OUT, (String) details[0], console);
      case "err" -> record(Piece.Kind.ERR, (String) details[0], console);
      case "typed" -> {
        run.checkpoint();
        countInput(-1);
        isMidLine = false;
        transcript.add(Piece.Kind.TYPED, (String) details[0], null);
      }
      case "ranOut" -> ranOut();
      case "matched" -> transcript.markMatch(console, (int) details[0], (int) details[1]);
      case "negated" -> negatedMatch = Texts.shorten((String) details[0]);
      case "wanted" -> run.tries.stored("expected", details[0]);
      case "results" -> run.remarks.results((List<?>) details[0]);
      case "nearest" -> run.remarks.nearest((String) details[0]);
      case "waiting" -> run.restartClock();
      case "threadsUnfinished" -> run.remarks.threadsUnfinished = true;
      case "threadCrashed" -> run.remarks.fromOtherThread = (Throwable) details[0];
      default -> throw new IllegalArgumentException("TestConsole reported " + event);
    }
  }

  void ranOut() {
    run.checkpoint();
    inputRanOut = true;
    run.askedAfterTheEnd();
    run.checkpoint();
  }

  boolean inputRanOut() {
    return inputRanOut;
  }

  synchronized int inputUnused() {
    return inputUnused;
  }

  String negatedMatch() {
    return negatedMatch;
  }

  private synchronized void countInput(int change) {
    inputUnused += change;
  }

  private String nextTypedLine() {
    String typed = typedLines.get();
    if (typed == null) {
      ranOut();
      return null;
    }
    synchronized (this) {
      printed = 0;
    }
    run.restartClock();
    transcript.add(Piece.Kind.TYPED, typed, null);
    return typed;
  }

  /** The transcript gets the text as one piece. A TestConsole gets it on a line of its own. */
  private void showDialog(String text, String ending) {
    String shown = text.replace(BREAK_WITHIN_PROMPT, '\n');
    Connected screen = connected;
    if (screen == null) {
      record(Piece.Kind.DIALOG, shown, null);
      return;
    }
    String opening = isMidLine ? "\n" : "";
    transcript.skip(opening.length(), screen.console());
    record(Piece.Kind.DIALOG, shown, screen.console());
    transcript.skip(ending.length(), screen.console());
    showingDialog = Thread.currentThread();
    try {
      screen.out().print(opening + text + ending);
    } finally {
      showingDialog = null;
    }
  }

  private void record(Piece.Kind kind, String text, Object console) {
    run.checkpoint();
    isMidLine = !text.endsWith("\n");
    if (discardsOutput || showingDialog == Thread.currentThread()) {
      return;
    }
    if (isWithinLimit(Math.max(1, text.length()))) {
      transcript.add(kind, text, console);
    } else if (!run.isWatching()) {
      String limit = (OUTPUT_LIMIT >> 10) + " KB";
      StackTraceElement[] stack = new Throwable().getStackTrace();
      run.endAfterWatching(Stop.atLoop(Stop.Reason.OUTPUT, limit, run.loader.program, stack));
    }
  }

  private synchronized boolean isWithinLimit(int more) {
    printed += more;
    return printed <= OUTPUT_LIMIT;
  }
}
