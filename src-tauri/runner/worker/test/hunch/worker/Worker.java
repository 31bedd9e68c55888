package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import hunch.common.Channel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A real worker process, started as Hunch starts it. */
final class Worker implements AutoCloseable {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static Worker shared;

  final Path scratch = Files.createDirectory(Javac.newFolder().resolve("files"));
  final Process process;
  private final Channel channel;

  Worker() throws IOException {
    Path args = Path.of(System.getProperty("hunch.runner"), "worker.args");
    Path temp = Files.createDirectory(scratch.resolveSibling("temp"));
    process =
        new ProcessBuilder(JAVA, "-Djava.io.tmpdir=" + temp, "@" + args)
            .directory(scratch.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    channel = new Channel(process.getInputStream(), process.getOutputStream());
  }

  /** One worker serves every test, so whatever a test leaks shows up in the next. */
  static Worker shared() throws IOException {
    if (shared == null || !shared.process.isAlive()) {
      shared = new Worker();
    }
    return shared;
  }

  void send(String op, Object fields) throws IOException {
    JsonObject request = Channel.GSON.toJsonTree(fields).getAsJsonObject();
    request.addProperty("op", op);
    byte[] bytes = request.toString().getBytes(StandardCharsets.UTF_8);
    process
        .getOutputStream()
        .write(ByteBuffer.allocate(4 + bytes.length).putInt(bytes.length).put(bytes).array());
    process.getOutputStream().flush();
  }

  JsonObject receive() throws IOException {
    JsonObject frame = channel.receive();
    assertNotNull(frame, "the worker ended");
    return frame;
  }

  /** Passes on the events of one kind, and returns the final answer. */
  <T> T await(String event, Consumer<JsonElement> listener, Class<T> answer) throws IOException {
    JsonObject frame = receive();
    for (; frame.has("event"); frame = receive()) {
      Optional.ofNullable(frame.getAsJsonObject("event").get(event)).ifPresent(listener);
    }
    assertTrue(frame.has("done"), frame::toString);
    return Channel.GSON.fromJson(frame.get("done"), answer);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
