package park;

import static org.junit.jupiter.api.Assertions.*;

import java.lang.reflect.Member;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class TurnstileTest {
  @Test void afterAnotherClass() { assertEquals(2, ++Fares.sold); }
  @Test void sleepsLong() throws Exception { Thread.sleep(2200); }
  @Test @Timeout(value = 50, unit = TimeUnit.MILLISECONDS) void tooSlow() throws Exception { Thread.sleep(20_000); }
  @Test @Timeout(value = 50, unit = TimeUnit.MILLISECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void endlessOnItsOwnThread() { new Turnstile().spin(); }
  @Test void lateAnswer() { assertTimeout(Duration.ofMillis(1), () -> Thread.sleep(30), "late"); }
  @Test void answerInTime() { assertEquals(0, assertTimeout(Duration.ofMinutes(1), () -> new Turnstile().here())); }
  @Test void cutOff() { assertTimeoutPreemptively(Duration.ofMillis(50), () -> Thread.sleep(20_000)); }
  @Test void declaresNoMore() {
    assertEquals(List.of("admit", "here", "luck", "spin"), names(Stream.of(Turnstile.class.getDeclaredMethods())));
    assertEquals(List.of("everyone", "here"), names(Stream.of(Turnstile.class.getDeclaredFields())));
    assertEquals(List.of("of"), names(Stream.of(Fares.class).map(Class::getDeclaredMethods).flatMap(Stream::of)));
  }

  static List<String> names(Stream<Member> members) { return members.map(Member::getName).sorted().toList(); }
}
