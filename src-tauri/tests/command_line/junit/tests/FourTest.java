package park;

import static org.junit.Assert.*;

import org.junit.*;
import org.junit.experimental.runners.Enclosed;
import org.junit.rules.*;
import org.junit.runner.RunWith;
import org.junit.runners.*;

@RunWith(Enclosed.class)
public class FourTest {
  @FixMethodOrder(MethodSorters.NAME_ASCENDING)
  public static class Plain {
    static int count;
    @Rule public TemporaryFolder folder = new TemporaryFolder();

    @BeforeClass public static void once() { count = 10; }
    @Test public void four1() { assertEquals(11, ++count); }
    @Test public void four2() { assertEquals(12, ++count); }
    @Test public void fourFolder() throws Exception { assertTrue(folder.newFile("a").exists()); }
    @Test @Ignore public void fourIgnored() { fail(); }
    @Test public void fourAssumed() { Assume.assumeTrue(false); }
    @Test(expected = ArithmeticException.class) public void fourExpects() { }
    @Test(timeout = 50) public void fourEndless() { new Turnstile().spin(); }
    @Test(timeout = 60_000) public void fourInTime() { }
  }

  public static class Ruled {
    @Rule public Timeout limit = Timeout.millis(50);

    @Test public void fourRule() throws Exception { Thread.sleep(20_000); }
  }

  @RunWith(Parameterized.class)
  public static class Cases {
    @Parameterized.Parameter public int age;

    @Parameterized.Parameters public static Object[] ages() { return new Object[] {1, 40, 2}; }
    @Test public void fourAnyFare() { assertTrue(Fares.of(age) > 0); }
    @Test public void fourChildsFare() { assertEquals(5, Fares.of(age)); }
  }
}
