import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

public class Version_ESTest {

  @Test
  @Timeout(4)
  public void test0() throws Throwable {
    Version version0 = Version.parse(" 0.3071.08");
    assertEquals(8, version0.getPatch());
    assertFalse(version0.isStable());
    assertEquals(3071, version0.getMinor());
  }

  @Test
  @Timeout(4)
  public void test1() throws Throwable {
    // Undeclared exception!
    try {
      Version.parse("M&u.;2");
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Expected three parts: M&u.;2
      //
    }
  }

  @Test
  @Timeout(4)
  public void test2() throws Throwable {
    try {
      Version.parse("t{.Q.!7");
      fail("Expecting exception: NumberFormatException");

    } catch (NumberFormatException e) {
      //
      // For input string: \"t{\"
      //
    }
  }

  @Test
  @Timeout(4)
  public void test3() throws Throwable {
    Version version0 = new Version(1, 1, 0);
    Version version1 = version0.nextMinor();
    int int0 = version0.compareTo(version1);
    assertEquals(2, version1.getMinor());
    assertNotSame(version1, version0);
    assertEquals((-1), int0);
  }

  @Test
  @Timeout(4)
  public void test4() throws Throwable {
    Version version0 = null;
    try {
      version0 = new Version(0, 594, (-594));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Negative part
      //
    }
  }

  @Test
  @Timeout(4)
  public void test5() throws Throwable {
    Version version0 = new Version(2486, 0, 2486);
    int int0 = version0.compareTo(version0);
    assertTrue(version0.isStable());
    assertEquals(0, version0.getMinor());
    assertEquals(0, int0);
  }

  @Test
  @Timeout(4)
  public void test6() throws Throwable {
    Version version0 = new Version(46, 46, 1735);
    Version version1 = new Version(0, 1735, 1735);
    int int0 = version0.compareTo(version1);
    assertEquals(1, int0);
    assertFalse(version1.isStable());
  }

  @Test
  @Timeout(4)
  public void test7() throws Throwable {
    Version version0 = new Version(3, 918, 2204);
    Version version1 = version0.nextMinor();
    assertEquals(919, version1.getMinor());
    assertTrue(version1.isStable());
    assertEquals(0, version1.getPatch());
  }

  @Test
  @Timeout(4)
  public void test8() throws Throwable {
    Version version0 = new Version((byte) 0, (short) 127, (int) 'a');
    String string0 = version0.toString();
    assertEquals("0.127.97", string0);
  }

  @Test
  @Timeout(4)
  public void test9() throws Throwable {
    Version version0 = new Version(0, 0, 0);
    // Undeclared exception!
    try {
      version0.compareTo((Version) null);
      fail("Expecting exception: NullPointerException");

    } catch (NullPointerException e) {
      //
      // no message in exception (getMessage() returned null)
      //
    }
  }
}
