package hunch.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hunch.common.Channel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessTest {
  @Test
  void answersOverFramesDespiteAStaleCacheAndEndsWithItsInput(@TempDir Path folder)
      throws Exception {
    Path stale = Files.writeString(folder.resolve("stale.aot"), "not a cache");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:AOTCache=" + stale,
                "@" + System.getProperty("hunch.runner") + "/service.args")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      Channel channel = new Channel(process.getInputStream(), process.getOutputStream());
      channel.send("op", "dance");
      assertEquals("{\"error\":\"There is no op named dance.\"}", channel.receive().toString());
      channel.send("op", "compile");
      assertEquals("{\"error\":\"The request has no unit.\"}", channel.receive().toString());
      process.getOutputStream().close();
      assertTrue(process.waitFor(10, TimeUnit.SECONDS));
      assertEquals(0, process.exitValue());
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void rehearses() {
    Rehearsal.perform(new Service());
  }
}
