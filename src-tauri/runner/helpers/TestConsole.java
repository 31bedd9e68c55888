import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** A pretend keyboard and screen: it types lines for your code and checks what your code prints. */
public final class TestConsole {
  private static final int MOST_READS_AFTER_THE_END = 50;
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int MILLISECONDS_FOR_OTHER_THREADS = 2000;
  private static final int MILLISECONDS_ONCE_THAT_IS_SPENT = 100;

  /** Code that gives no result. */
  public interface Action {
    void run() throws Throwable;
  }

  private final Deque<String> linesToType;
  private final StringBuffer printed = new StringBuffer();
  private final List<Integer> printedBeforeEachRead = new ArrayList<>();
  private final Keyboard keyboard = new Keyboard();
  private final PrintStream out = new Screen("out").asPrintStream();
  private final PrintStream err = new Screen("err").asPrintStream();
  private final InputStream realIn = System.in;
  private final OtherThreads otherThreads = new OtherThreads();
  private volatile boolean running;
  private boolean runsProgram;

  private TestConsole(String... lines) {
    linesToType = new ArrayDeque<>(Arrays.asList(lines));
    // Plugged in already, because a constructor may make its Scanner before anything is run.
    System.setIn(keyboard);
    report("typing", lines.length);
  }

  /** A console on which these lines will be typed, each followed by Enter. */
  public static TestConsole typing(String... lines) {
    return new TestConsole(lines);
  }

  /** Runs the main method of a class, with these command-line arguments. */
  public void runProgram(String className, String... args) {
    keyboard.closed = false;
    // A real argument is never the same object as a literal in the code, so == tells them apart.
    String[] given = Arrays.stream(args).map(String::new).toArray(String[]::new);
    runsProgram = true;
    try {
      run(() -> callMain(Class.forName(className), given));
    } finally {
      runsProgram = false;
    }
  }

  /** Runs some code on this console. */
  public void run(Action code) {
    call(
        () -> {
          try {
            code.run();
            return null;
          } catch (Throwable thrown) {
            throw passOn(thrown);
          }
        });
  }

  /**
   * Runs some code on this console and gives back its result. It waits for the threads that the
   * code starts, and an exception that ends one of them is thrown from here.
   */
  public <T> T call(Callable<T> code) {
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    Thread.UncaughtExceptionHandler realHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(otherThreads);
    System.setIn(keyboard);
    System.setOut(out);
    System.setErr(err);
    running = true;
    try {
      report("running", keyboard, out, err);
      T result = code.call();
      otherThreads.finish();
      return result;
    } catch (Exception thrown) {
      throw passOn(thrown);
    } finally {
      running = false;
      Thread.setDefaultUncaughtExceptionHandler(realHandler);
      System.setIn(realIn);
      System.setOut(realOut);
      System.setErr(realErr);
      report("ran");
    }
  }

  /** Checks that the text was printed. PrintedText says what counts. */
  public void assertPrinted(String text) {
    require(searchFor(text).find(text), "\"" + text + "\"");
  }

  /** The same for any text at all, such as a space or a comma, which may also be inside a word. */
  public void assertPrintedSomewhere(String text) {
    if (printed.indexOf(text) < 0) {
      assertPrinted(text);
    }
  }

  /** Checks that the text was not printed. */
  public void assertNotPrinted(String text) {
    forbid(searchFor(text).find(text), "\"" + text + "\"");
  }

  /** Checks that the text was printed with just these capitals, spaces and punctuation marks. */
  public void assertPrintedAsWritten(String text) {
    requireAsWritten(searchFor(text).findAsWritten(text), text);
  }

  /** Checks that the text was not printed as it is written here. */
  public void assertNotPrintedAsWritten(String text) {
    forbid(searchFor(text).findAsWritten(text), "\"" + text + "\"");
  }

  /** Checks that one whole line is exactly this text. */
  public void assertPrintedLine(String text) {
    requireAsWritten(searchFor(text).findLine(text), text);
  }

  /** Checks that no whole line is exactly this text. */
  public void assertNotPrintedLine(String text) {
    forbid(searchFor(text).findLine(text), "the line \"" + text + "\"");
  }

  /** Checks that this is all the output, apart from prompts for input and a final line break. */
  public void assertPrintedExactly(String text) {
    if (!searchFor(text).isExactly(text)) {
      throw difference(text, printedText().withoutPrompts());
    }
  }

  /** Checks that the value belongs to the label, as in "Total: 12" or "12 coins". */
  public void assertPrintedBeside(String label, String value) {
    requireBeside(searchFor(value).findBeside(label, value), label, "\"" + value + "\"");
  }

  /** Checks that the value does not belong to the label. */
  public void assertNotPrintedBeside(String label, String value) {
    forbid(searchFor(value).findBeside(label, value), "\"" + value + "\" beside \"" + label + "\"");
  }

  /** Checks that a number was printed which rounds to this one. */
  public void assertPrintedAbout(String number) {
    require(searchFor(number).findAbout(number), "about " + number);
  }

  /** Checks that nothing was printed, apart from prompts for input. */
  public void assertPrintedNothing() {
    if (shown(printedText().findAnything())) {
      throw failure("Expected it to print nothing");
    }
  }

  /** Checks that something was printed, apart from prompts for input. */
  public void assertPrintedSomething() {
    require(printedText().findAnything(), "something");
  }

  /** The last number that was printed, apart from those in prompts and menus. */
  public double lastNumber() {
    PrintedText.Match match = printedText().findLastNumber();
    require(match, "a number");
    return match.number.doubleValue();
  }

  /** The number that belongs to the label, where that was last printed with one. */
  public double numberBeside(String label) {
    PrintedText.Match match = printedText().findNumberBeside(label);
    requireBeside(match, label, "a number");
    return match.number.doubleValue();
  }

  /** The text to look for. Two ways of working out a fraction can differ in their last digits. */
  public String asPrinted(double number) {
    return Double.isFinite(number) ? printedText().spelling(number) : String.valueOf(number);
  }

  private PrintedText searchFor(String wanted) {
    report("wanted", wanted);
    return printedText();
  }

  private PrintedText printedText() {
    return new PrintedText(printed.toString(), printedBeforeEachRead);
  }

  private void require(PrintedText.Match match, String wanted) {
    if (!shown(match)) {
      String note = "";
      if (match != null && match.kind == PrintedText.Kind.IN_PROMPT) {
        note = " (a prompt or a menu does not count)";
      } else if (match != null && match.kind == PrintedText.Kind.IN_STACK_TRACE) {
        note = " (a stack trace does not count)";
      }
      throw failure("Expected it to print " + wanted + note);
    }
  }

  private void forbid(PrintedText.Match match, String unwanted) {
    if (shown(match)) {
      throw failure("Did not expect it to print " + unwanted);
    }
  }

  private void requireAsWritten(PrintedText.Match match, String text) {
    if (match == null) {
      PrintedText.Match loose = printedText().find(text);
      if (loose != null && loose.kind == PrintedText.Kind.FOUND) {
        throw difference(text, linesAround(loose));
      }
    }
    require(match, "\"" + visible(text) + "\"");
  }

  private void requireBeside(PrintedText.Match match, String label, String wanted) {
    if (match == null) {
      PrintedText.Match number = printedText().findNumberBeside(label);
      PrintedText.Match place = number != null ? number : printedText().findLabel(label);
      if (place != null) {
        report("nearest", place.line);
      }
    }
    require(match, wanted + " beside \"" + label + "\"");
  }

  private String linesAround(PrintedText.Match match) {
    int start = printed.lastIndexOf("\n", match.start) + 1;
    for (int read : printedBeforeEachRead) {
      start = read <= match.start ? Math.max(start, read) : start;
    }
    int lineBreak = printed.indexOf("\n", match.end);
    return PrintedText.withoutLastBreak(
        printed.substring(start, lineBreak < 0 ? printed.length() : lineBreak + 1));
  }

  private AssertionError difference(String expected, String actual) {
    report("nearest", actual);
    report("results", printedText().results());
    String wanted = visible(PrintedText.withoutLastBreak(expected));
    return new AssertionError(
        "The output differs, expected: <" + wanted + "> but was: <" + visible(actual) + ">");
  }

  private static String visible(String text) {
    return shortened(text).replace(" ", "\u00b7").replace("\t", "\\t").replace("\n", "\\n");
  }

  private static String shortened(String text) {
    return text.length() <= 600
        ? text
        : text.substring(0, 300) + " ... " + text.substring(text.length() - 300);
  }

  private boolean shown(PrintedText.Match match) {
    if (match == null) {
      return false;
    }
    if (match.kind == PrintedText.Kind.FOUND) {
      report("matched", match.start, match.end);
    } else if (match.kind == PrintedText.Kind.NEGATED) {
      report("negated", match.line);
    }
    return match.kind == PrintedText.Kind.FOUND;
  }

  private AssertionError failure(String expectation) {
    report("results", printedText().results());
    String text = shortened(printed.toString().trim());
    return new AssertionError(
        expectation + ", but it printed" + (text.isEmpty() ? " nothing" : ":\n" + text));
  }

  /** Does nothing here. Hunch listens to these calls to draw the transcript on a card. */
  private void report(String event, Object... details) {}

  private static void callMain(Class<?> program, String[] args) throws Throwable {
    Method main = findMain(program, String[].class);
    if (main == null) {
      main = findMain(program);
    }
    if (main == null) {
      throw new AssertionError(program.getName() + " has no main method");
    }
    try {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.setAccessible(true);
      main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  private static Method findMain(Class<?> program, Class<?>... parameters) {
    for (Class<?> type = program; type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals("main")
            && Arrays.equals(method.getParameterTypes(), parameters)
            && !Modifier.isPrivate(method.getModifiers())) {
          return method;
        }
      }
    }
    return null;
  }

  private static List<Thread> threads() {
    Thread[] threads = new Thread[Thread.activeCount() + 16];
    return Arrays.asList(threads).subList(0, Thread.enumerate(threads));
  }

  /** Throws any exception as it is, so that a test sees exactly what your code threw. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException passOn(Throwable thrown) throws T {
    throw (T) thrown;
  }

  /** The threads that the code starts. Its work is not over until theirs is. */
  private final class OtherThreads implements Thread.UncaughtExceptionHandler {
    private final List<Thread> earlier = threads();
    private final AtomicReference<Throwable> crash = new AtomicReference<>();
    private long nanosecondsLeft = TimeUnit.MILLISECONDS.toNanos(MILLISECONDS_FOR_OTHER_THREADS);

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      if (!earlier.contains(thread) || thread instanceof ForkJoinWorkerThread) {
        crash.compareAndSet(null, thrown);
      }
    }

    void finish() throws InterruptedException {
      long deadline = System.nanoTime() + nanosecondsLeft;
      // A thread that has just been given work may not have woken yet, so look more than once.
      for (int calmLooks = 0; calmLooks < 10 && crash.get() == null; ) {
        List<Thread> started = started();
        // Java does not wait for its shared pool, or for any other daemon, when a program ends.
        boolean poolIsBusy = !runsProgram && !ForkJoinPool.commonPool().isQuiescent();
        if (started.isEmpty() && !poolIsBusy) {
          break;
        }
        calmLooks = !poolIsBusy && started.stream().allMatch(this::isIdle) ? calmLooks + 1 : 0;
        if (calmLooks == 0 && System.nanoTime() - deadline > 0) {
          report("threadsUnfinished");
          break;
        }
        report("waiting");
        Thread.sleep(1);
      }
      long least = TimeUnit.MILLISECONDS.toNanos(MILLISECONDS_ONCE_THAT_IS_SPENT);
      nanosecondsLeft = Math.max(least, deadline - System.nanoTime());
      Throwable thrown = crash.getAndSet(null);
      if (thrown != null) {
        report("threadCrashed", thrown);
        throw passOn(thrown);
      }
    }

    private List<Thread> started() {
      List<Thread> started = new ArrayList<>(threads());
      started.removeAll(earlier);
      boolean skipsDaemons = runsProgram && !Thread.currentThread().isDaemon();
      started.removeIf(
          thread ->
              skipsDaemons && thread.isDaemon()
                  || thread instanceof ForkJoinWorkerThread
                      && ((ForkJoinWorkerThread) thread).getPool().isQuiescent());
      return started;
    }

    /** It waits to be given work, as the threads of a pool that was not shut down do for ever. */
    private boolean isIdle(Thread thread) {
      Thread.State state = thread.getState();
      if (state != Thread.State.TIMED_WAITING) {
        return state == Thread.State.WAITING;
      }
      String stack = Arrays.toString(thread.getStackTrace());
      return stack.contains("ThreadPoolExecutor.getTask") && !stack.contains("DelayedWorkQueue");
    }
  }

  /** Hands over one line at a time, as a real keyboard does, so no Scanner can read ahead. */
  private final class Keyboard extends InputStream {
    private ByteBuffer line = ByteBuffer.allocate(0);
    private int readsAfterTheEnd;
    private boolean closed;

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      // IO.readln holds on to the first keyboard that it sees, even in later tests.
      if (System.in != this && System.in.getClass().getName().endsWith("TestConsole$Keyboard")) {
        return System.in.read(bytes, offset, length);
      }
      if (closed) {
        throw new IOException("Stream closed");
      }
      if (length > 0 && !line.hasRemaining() && !typeNextLine()) {
        return -1;
      }
      int count = Math.min(length, line.remaining());
      line.get(bytes, offset, count);
      return count;
    }

    private boolean typeNextLine() {
      printedBeforeEachRead.add(printed.length());
      String next = linesToType.poll();
      if (next == null) {
        report("ranOut");
        if (++readsAfterTheEnd > MOST_READS_AFTER_THE_END) {
          throw new AssertionError("It kept asking for input after the last typed line");
        }
        return false;
      }
      report("typed", next);
      line = ByteBuffer.wrap((next + "\n").getBytes());
      return true;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  /** Collects what is printed. */
  private final class Screen extends OutputStream {
    private final String name;

    Screen(String name) {
      this.name = name;
    }

    PrintStream asPrintStream() {
      try {
        return new PrintStream(this, true, "UTF-8");
      } catch (UnsupportedEncodingException impossible) {
        throw new AssertionError(impossible);
      }
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      String text = new String(bytes, offset, length, StandardCharsets.UTF_8);
      if (running) {
        synchronized (printed) {
          report(name, text);
          if (printed.length() < MOST_CHARACTERS) {
            printed.append(text);
            return;
          }
        }
        throw new AssertionError("It printed more than " + MOST_CHARACTERS + " characters");
      } else if (System.out != out && System.err != err) {
        // Some libraries hold on to the first screen that they see, even in later tests.
        (name.equals("out") ? System.out : System.err).print(text);
      }
    }
  }
}
