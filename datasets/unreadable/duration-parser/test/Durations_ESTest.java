import static org.junit.Assert.*;

import org.junit.Test;

public class Durations_ESTest {

  @Test(timeout = 4000)
  public void test0() throws Throwable {
    String string0 = Durations.format(3947L);
    assertEquals("1h5m47s", string0);
  }

  @Test(timeout = 4000)
  public void test1() throws Throwable {
    // Undeclared exception!
    try {
      Durations.toSeconds("9Y<e#,w");
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Unknown unit: Y
      //
    }
  }

  @Test(timeout = 4000)
  public void test2() throws Throwable {
    String string0 = Durations.format((long) 0);
    long long0 = Durations.toSeconds(string0);
    assertEquals("0s", string0);
    assertEquals(0L, long0);
  }

  @Test(timeout = 4000)
  public void test3() throws Throwable {
    try {
      Durations.format((-2147L));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Negative duration
      //
    }
  }

  @Test(timeout = 4000)
  public void test4() throws Throwable {
    long long0 = Durations.toSeconds("7s083m2h");
    assertEquals(12187L, long0);
  }

  @Test(timeout = 4000)
  public void test5() throws Throwable {
    // Undeclared exception!
    try {
      Durations.toSeconds((String) null);
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // No duration
      //
    }
  }

  @Test(timeout = 4000)
  public void test6() throws Throwable {
    try {
      Durations.toSeconds("hms");
      fail("Expecting exception: NumberFormatException");

    } catch (NumberFormatException e) {
      //
      // For input string: \"\"
      //
    }
  }

  @Test(timeout = 4000)
  public void test7() throws Throwable {
    Durations durations0 = new Durations();
    String string0 = Durations.format((short) 3601);
    assertEquals("1h1s", string0);
  }

  @Test(timeout = 4000)
  public void test8() throws Throwable {
    try {
      Durations.toSeconds("1m608");
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Missing unit
      //
    }
  }

  @Test(timeout = 4000)
  public void test9() throws Throwable {
    long long0 = Durations.toSeconds("2716m");
    String string0 = Durations.format(long0);
    assertNotNull(string0);
    assertEquals(162960L, long0);
    assertEquals("45h16m", string0);
  }
}
