package park;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StateTest {
  static Turnstile gate;
  static int openings;

  @BeforeAll
  static void open() {
    gate = new Turnstile();
    openings++;
  }

  @Test @Order(1) void zFirst() { gate.admit(); assertEquals(1, gate.here()); }
  @Test @Order(2) void ySecond() { gate.admit(); assertEquals(2, gate.here()); }
  @Test @Order(3) void staticFieldBug() { assertEquals(1, new Turnstile().admit()); }
  @Test @Order(4) void openedOnce() { assertEquals(1, openings); }
  @Test @Order(5) void leavesTraces() throws Exception {
    System.setProperty("park.open", "yes");
    Files.writeString(Path.of("log.txt"), "open");
  }
  @Test @Order(6) void findsTraces() throws Exception {
    assertEquals("yes open", System.getProperty("park.open") + " " + Files.readString(Path.of("log.txt")));
    Files.delete(Path.of("log.txt"));
  }
}

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.MethodName.class)
class OneInstanceTest {
  final List<String> seen = new ArrayList<>();

  @BeforeAll void start() { seen.add("all"); }
  @Test void a1() { seen.add("a"); }
  @Test void a2() { assertEquals(List.of("all", "a"), seen); }

  @Nested
  class Inside {
    @Test void afterTheOuter() { assertEquals(2, seen.size()); }

    @Nested class Deeper { @Test void deepFailure() { fail("deep"); } }
  }
}

class DefaultOrderTest {
  static int turn;

  @Test void apple() { assertEquals(1, ++turn); }
  @Test void pear() { assertEquals(1, ++turn); }
  @Test void plum() { assertEquals(1, ++turn); }
}

class PoolTest {
  static java.util.concurrent.ExecutorService pool;

  @BeforeAll static void start() { pool = java.util.concurrent.Executors.newSingleThreadExecutor(); }
  @AfterAll static void stop() { pool.shutdown(); }
  @RepeatedTest(2) void usesThePool() throws Exception { assertEquals(5, pool.submit(() -> Fares.of(1)).get()); }
  @Test void usesItAgain() throws Exception { assertEquals(9, pool.submit(() -> Fares.of(40)).get()); }
  @Test void otherThreadCrashes() throws Exception {
    Thread other = new Thread(() -> { throw new IllegalStateException(); });
    other.start();
    other.join();
  }
}
