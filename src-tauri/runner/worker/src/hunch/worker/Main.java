package hunch.worker;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import hunch.common.Channel;
import hunch.worker.search.BehavioursOp;
import hunch.worker.search.ContrastOp;
import hunch.worker.search.ExploreOp;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The process that runs student code. Its protocol is in runner/README.md. */
public final class Main {
  private static final long IDLE_SECONDS_BEFORE_SHRINKING = 5;
  private static final long PAUSE_MILLIS_BEFORE_REHEARSING = 300;
  private static final int REHEARSALS = 30;

  private final Channel channel =
      new Channel(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
  private final BlockingQueue<JsonObject> requests = new LinkedBlockingQueue<>();
  private volatile LiveKeyboard keyboard = new LiveKeyboard();

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.setProperty("hunch.worker", "true");
    Scratch.claimFolders();
    JvmState.remember();
    if (List.of(args).contains("--rehearse")) {
      Rehearsal.perform();
      Rehearsal.search();
      System.exit(0);
    }
    Main main = new Main();
    Thread.ofPlatform().name("requests").daemon().start(main::receive);
    try {
      main.serve();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Has its own thread, so that a closed pipe ends the process whatever student code is doing. */
  private void receive() {
    try {
      for (JsonObject request; (request = channel.receive()) != null; ) {
        if (op(request).equals("type")) {
          JsonElement line = request.get("line");
          keyboard.type(line == null || line.isJsonNull() ? null : line.getAsString());
          continue;
        }
        if (op(request).equals("console")) {
          keyboard = new LiveKeyboard();
        }
        requests.add(request);
      }
      Runtime.getRuntime().halt(0);
    } catch (IOException | RuntimeException | Error broken) {
      JvmState.LOG.println("unreadable request: " + broken);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve() throws IOException, InterruptedException {
    // Also when a request is already waiting: JUnit's own start must not count as a test's time.
    Rehearsal.perform();
    for (JsonObject request = first(); true; request = next()) {
      try {
        channel.send("done", answer(request));
      } catch (RuntimeException | LinkageError failure) {
        failure.printStackTrace(JvmState.LOG);
        channel.send("error", failure.toString());
      }
      // Hunch has yet to collect what a console has written. A failure here ends the worker.
      if (!op(request).equals("console")) {
        Scratch.clear();
      }
    }
  }

  /**
   * A worker that nobody is waiting for goes on rehearsing, since JUnit is slow until it is used.
   */
  private JsonObject first() throws IOException, InterruptedException {
    JsonObject request = requests.poll(PAUSE_MILLIS_BEFORE_REHEARSING, TimeUnit.MILLISECONDS);
    for (int round = 0; request == null && round < REHEARSALS; round++) {
      Rehearsal.perform();
      request = requests.poll();
    }
    return request == null ? next() : request;
  }

  private JsonObject next() throws InterruptedException {
    JsonObject request = requests.poll(IDLE_SECONDS_BEFORE_SHRINKING, TimeUnit.SECONDS);
    if (request != null) {
      return request;
    }
    System.gc();
    return requests.take();
  }

  private Object answer(JsonObject request) {
    return switch (op(request)) {
      case "run" -> RunOp.answer(read(request, RunOp.Request.class), this::sendEvent);
      case "suite" -> SuiteOp.answer(read(request, SuiteOp.Request.class), this::sendEvent);
      case "coverage" -> CoverageOp.answer(read(request, CoverageOp.Request.class));
      case "console" ->
          ConsoleOp.answer(read(request, ConsoleOp.Request.class), keyboard, this::sendEvent);
      case "record" -> RecordOp.answer(read(request, RecordOp.Request.class));
      case "hunt" -> HuntOp.answer(read(request, HuntOp.Request.class), this::sendEvent);
      case "explore" -> ExploreOp.answer(read(request, ExploreOp.Request.class), this::sendEvent);
      case "behaviours" -> BehavioursOp.answer(read(request, BehavioursOp.Request.class));
      case "contrast" -> ContrastOp.answer(read(request, ContrastOp.Request.class));
      default -> throw new IllegalArgumentException("unknown op: " + op(request));
    };
  }

  private void sendEvent(String name, Object body) {
    try {
      channel.send("event", Map.of(name, body));
    } catch (IOException gone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private static <T> T read(JsonObject request, Class<T> type) {
    return Channel.GSON.fromJson(request, type);
  }

  private static String op(JsonObject request) {
    return request.get("op") instanceof JsonElement op && op.isJsonPrimitive()
        ? op.getAsString()
        : "";
  }
}
