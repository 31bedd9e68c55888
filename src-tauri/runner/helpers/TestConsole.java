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

/** A pretend keyboard and screen: it types lines for your code and checks what your code prints. */
public final class TestConsole {
  private static final int MOST_READS_AFTER_THE_END = 50;
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int MILLISECONDS_FOR_OTHER_THREADS = 500;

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
  private volatile boolean running;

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
    List<Thread> earlier = threads();
    run(
        () -> {
          callMain(Class.forName(className), args);
          waitForThreadsOtherThan(earlier);
        });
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

  /** Runs some code on this console and gives back its result. */
  public <T> T call(Callable<T> code) {
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    System.setIn(keyboard);
    System.setOut(out);
    System.setErr(err);
    running = true;
    try {
      report("running", keyboard, out, err);
      return code.call();
    } catch (Exception thrown) {
      throw passOn(thrown);
    } finally {
      running = false;
      System.setIn(realIn);
      System.setOut(realOut);
      System.setErr(realErr);
      report("ran");
    }
  }

  /** Checks that the text was printed. PrintedText says what counts. */
  public void assertPrinted(String text) {
    require(printedText().find(text), "\"" + text + "\"");
  }

  /** Checks that the text was not printed. */
  public void assertNotPrinted(String text) {
    if (shown(printedText().find(text))) {
      throw failure("Did not expect it to print \"" + text + "\"");
    }
  }

  /** Checks that a number was printed which rounds to this one. */
  public void assertPrintedAbout(String number) {
    require(printedText().findAbout(number), "about " + number);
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

  private PrintedText printedText() {
    return new PrintedText(printed.toString(), printedBeforeEachRead);
  }

  private void require(PrintedText.Match match, String wanted) {
    if (!shown(match)) {
      boolean inPrompt = match != null && match.kind == PrintedText.Kind.IN_PROMPT;
      String note = inPrompt ? " (a prompt or a menu does not count)" : "";
      throw failure("Expected it to print " + wanted + note);
    }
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
    String text = printed.toString().trim();
    if (text.length() > 600) {
      text = text.substring(0, 300) + " ... " + text.substring(text.length() - 300);
    }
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

  /** A program is not over until the threads that it started are. */
  private static void waitForThreadsOtherThan(List<Thread> earlier) throws InterruptedException {
    long deadline = System.currentTimeMillis() + MILLISECONDS_FOR_OTHER_THREADS;
    for (Thread thread : threads()) {
      if (!earlier.contains(thread) && !thread.isDaemon()) {
        thread.join(Math.max(1, deadline - System.currentTimeMillis()));
      }
    }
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
