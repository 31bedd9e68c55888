package hunch.service;

import com.google.gson.JsonObject;
import hunch.common.Channel;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Answers framed requests on the standard streams until standard input closes. */
public final class Main {
  /** Enough for javac to recurse through code at the nesting limit. */
  private static final long STACK_BYTES = 16 << 20;

  private static final long ROOMY_HEAP_BYTES = 64 << 20;

  private static long keptBytes;

  private Main() {}

  public static void main(String[] args) {
    Channel channel =
        new Channel(
            new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    System.setOut(System.err);
    if (List.of(args).contains("--rehearse")) {
      Rehearsal.perform(new Service());
      return;
    }
    BlockingQueue<JsonObject> requests = new LinkedBlockingQueue<>();
    new Thread(null, () -> answer(requests, channel), "service", STACK_BYTES).start();
    listen(channel, requests);
  }

  /** Has a thread to itself, so that the end of input is noticed in the middle of a compile. */
  private static void listen(Channel channel, BlockingQueue<JsonObject> requests) {
    int status = 1;
    try {
      for (JsonObject request; (request = channel.receive()) != null; ) {
        requests.add(request);
      }
      status = 0;
    } catch (IOException | RuntimeException unreadable) {
      System.err.println("Unreadable request: " + unreadable);
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  private static void answer(BlockingQueue<JsonObject> requests, Channel channel) {
    try {
      Service service = new Service();
      WarmUp warmUp = new WarmUp();
      while (true) {
        JsonObject early = warmUp.until(requests);
        JsonObject request = early == null ? next(requests) : early;
        try {
          channel.send("done", service.answer(request));
        } catch (Refusal refusal) {
          channel.send("error", refusal.getMessage());
        }
      }
    } catch (IOException | InterruptedException | RuntimeException | Error fatal) {
      fatal.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** After a large job, a pause is the moment to hand memory back to the system. */
  private static JsonObject next(BlockingQueue<JsonObject> requests) throws InterruptedException {
    // With no pause, as in marking a class, Java would sooner grow the heap than collect it.
    if (usedBytes() > keptBytes + ROOMY_HEAP_BYTES) {
      System.gc();
      keptBytes = usedBytes();
    }
    if (Runtime.getRuntime().totalMemory() > ROOMY_HEAP_BYTES) {
      JsonObject soon = requests.poll(2, TimeUnit.SECONDS);
      if (soon != null) {
        return soon;
      }
      System.gc();
    }
    return requests.take();
  }

  private static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
