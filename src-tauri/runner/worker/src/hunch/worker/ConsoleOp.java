package hunch.worker;

import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The {@code console} op: a program that someone types into while it runs. */
final class ConsoleOp {
  private static final long DEFAULT_TIMEOUT_MS = 10_000;
  private static final long TICK_WHILE_WAITING_MS = 250;

  record Request(
      Code code,
      @SerializedName("class") String className,
      List<String> args,
      Long timeoutMs,
      String journal) {}

  record Done(Thrown thrown, Stop stop, Integer exitStatus, boolean spent) {}

  private ConsoleOp() {}

  static Done answer(Request request, LiveKeyboard keyboard, Events events) {
    Done done;
    try (Journal journal = Journal.open(request.journal())) {
      Scratch.keepJournal(journal);
      done = converse(request, keyboard, events);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      Scratch.keepJournal(Journal.NONE);
    }
    Heap.shrink();
    return new Done(done.thrown(), done.stop(), done.exitStatus(), Supervisor.isSpent());
  }

  private static Done converse(Request request, LiveKeyboard keyboard, Events events) {
    try (Program program = new Program(request.code(), Map.of())) {
      StudentLoader loader = new StudentLoader(program);
      Method main = findMain(loader, request.className());
      String[] args =
          Objects.requireNonNullElse(request.args(), List.<String>of()).toArray(String[]::new);
      Run run = new Run(loader, keyboard::nextLine);
      Runnable sendPieces =
          () -> run.terminal.transcript.drain().forEach(piece -> events.send("piece", piece));
      Throwable escaped =
          Supervisor.execute(
              run,
              Supervisor.Limits.forConsole(
                  Objects.requireNonNullElse(request.timeoutMs(), DEFAULT_TIMEOUT_MS)),
              () -> {
                invoke(loader.loadClass(request.className()), main, args);
                waitForOtherThreads(run);
              },
              () -> {
                // Asked first, so that the prompt is sure to be sent ahead of the news.
                boolean waiting = keyboard.hasBegunWaiting();
                sendPieces.run();
                if (waiting) {
                  events.send("waiting", true);
                }
                if (run.isExiting()) {
                  run.end(null);
                } else {
                  keyboard.rest(TICK_WHILE_WAITING_MS);
                }
              });
      sendPieces.run();
      Throwable thrown = Optional.ofNullable(Thrown.fromStudent(escaped, program)).orElse(escaped);
      Stop stop = run.stop();
      return new Done(
          stop == null ? Descriptions.of(thrown, loader) : null, stop, run.exitStatus(), false);
    }
  }

  /**
   * As the java launcher chooses: one with arguments before one without, and never a private one.
   */
  static Method findMain(StudentLoader loader, String className) {
    List<Method> methods = new ArrayList<>();
    try {
      for (Class<?> type = loader.loadClass(className); type != null; type = type.getSuperclass()) {
        methods.addAll(List.of(type.getDeclaredMethods()));
      }
    } catch (ClassNotFoundException missing) {
      throw new IllegalArgumentException("there is no class " + className);
    }
    methods.removeIf(
        method -> !method.getName().equals("main") || Modifier.isPrivate(method.getModifiers()));
    return methods.stream()
        .filter(method -> List.of(method.getParameterTypes()).equals(List.of(String[].class)))
        .findFirst()
        .or(() -> methods.stream().filter(method -> method.getParameterCount() == 0).findFirst())
        .orElseThrow(() -> new IllegalArgumentException(className + " has no main method"));
  }

  static void invoke(Class<?> type, Method main, String[] args) throws Throwable {
    try {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.setAccessible(true);
      main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  private static void waitForOtherThreads(Run run) throws InterruptedException {
    while (true) {
      Optional<Thread> other =
          run.threads.alive().stream()
              .filter(thread -> thread != Thread.currentThread() && !thread.isDaemon())
              .findFirst();
      if (other.isEmpty()) {
        return;
      }
      other.get().join();
    }
  }
}
