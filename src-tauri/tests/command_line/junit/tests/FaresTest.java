package park;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.*;

import java.io.*;
import java.nio.file.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class FaresTest {
  @TempDir static Path kept;
  @TempDir File own;

  @Test void sellsOne() { assertEquals(1, ++Fares.sold); }
  @Test @Disabled void disabled() { fail(); }
  @Test void assumed() { assumeTrue(false); }
  @Test void crashes() { throw new IllegalStateException(); }
  @Test void chatters() { for (int i = 0; i < 5000; i++) System.out.println("debugging line " + i); }
  @ParameterizedTest @ValueSource(ints = {1, 11}) void everyCase() { }
  @ParameterizedTest @ValueSource(ints = {1, 12, 2}) void oneCaseFails(int age) { assertEquals(5, Fares.of(age)); }
  @ParameterizedTest @ValueSource(ints = {1, 12}) void oneCaseAssumed(int age) { assumeTrue(age < 12); }
  @ParameterizedTest @MethodSource("absent") void noSource(int age) { }
  @ParameterizedTest @CsvFileSource(files = "fares.csv") void csvFile(int age, int fare) { assertEquals(fare, Fares.of(age)); }
  @ParameterizedTest @CsvFileSource(resources = "/fares.csv") void csvResource(int age, int fare) { assertEquals(fare, Fares.of(age)); }
  @RepeatedTest(3) void thirdTimeFails(RepetitionInfo info) { assertNotEquals(3, info.getCurrentRepetition()); }
  @TestFactory Stream<DynamicTest> dynamicPasses() { return Stream.of(DynamicTest.dynamicTest("a", () -> {})); }
  @TestFactory Stream<DynamicNode> dynamicFails() {
    return Stream.of(DynamicContainer.dynamicContainer("all", Stream.of(DynamicTest.dynamicTest("b", () -> fail()))));
  }
  @Test void overloaded() { }
  @Test void overloaded(TestInfo info) { fail(); }
  @Test void tempParameter(@TempDir Path folder) throws Exception { Files.writeString(folder.resolve("a"), "a"); }
  @Test void tempFields() throws Exception {
    Files.writeString(kept.resolve("a"), "a");
    assertTrue(new File(own, "b").createNewFile());
  }
  @Test void tempByHand() throws Exception {
    Files.delete(Files.createTempDirectory("park"));
    assertTrue(File.createTempFile("park", ".txt").delete());
  }

  static class Beside { @Test void staticNested() { fail(); } }
}

@Disabled
class LaterTest { @Test void inDisabledClass() { fail(); } }

class BrokenSetUpTest {
  @BeforeAll static void open() { throw new IllegalStateException(); }
  @Test void neverRuns() { }
}

class BrokenTearDownTest {
  @AfterEach void close() { fail(); }
  @Test void spoiltAfterwards() { }
}

@ParameterizedClass
@ValueSource(ints = {1, 40})
class EachAgeTest {
  @Parameter int age;

  @Test void someFare() { assertTrue(Fares.of(age) > 0); }
  @Test void childsFare() { assertEquals(5, Fares.of(age)); }
}
