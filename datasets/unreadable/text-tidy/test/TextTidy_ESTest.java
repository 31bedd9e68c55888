import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

public class TextTidy_ESTest {

  @Test
  @Timeout(4)
  public void test0() throws Throwable {
    String string0 = TextTidy.slug("]Hq9$$v_T ");
    assertEquals("hq9-v-t", string0);
  }

  @Test
  @Timeout(4)
  public void test1() throws Throwable {
    String string0 = TextTidy.abbreviate("oW*3(bn:Ue", 4);
    assertNotNull(string0);
    assertEquals("o...", string0);
  }

  @Test
  @Timeout(4)
  public void test2() throws Throwable {
    // Undeclared exception!
    try {
      TextTidy.abbreviate("...", (-1804));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Width too small: -1804
      //
    }
  }

  @Test
  @Timeout(4)
  public void test3() throws Throwable {
    String string0 = TextTidy.abbreviate((String) null, 2653);
    assertNull(string0);
  }

  @Test
  @Timeout(4)
  public void test4() throws Throwable {
    String string0 = TextTidy.padLeft("c?", (byte) 7, 'F');
    assertEquals("FFFFFc?", string0);
  }

  @Test
  @Timeout(4)
  public void test5() throws Throwable {
    String string0 = TextTidy.padLeft("Width too small: ", (-926), '}');
    assertEquals("Width too small: ", string0);
  }

  @Test
  @Timeout(4)
  public void test6() throws Throwable {
    try {
      TextTidy.slug((String) null);
      fail("Expecting exception: NullPointerException");

    } catch (NullPointerException e) {
      //
      // no message in exception (getMessage() returned null)
      //
    }
  }

  @Test
  @Timeout(4)
  public void test7() throws Throwable {
    int int0 = 6;
    String string0 = "A=y/1s";
    String string1 = TextTidy.abbreviate(string0, int0);
    assertSame(string1, string0);
  }

  @Test
  @Timeout(4)
  public void test8() throws Throwable {
    TextTidy textTidy0 = new TextTidy();
    String string0 = TextTidy.slug("...");
    assertEquals("", string0);
  }

  @Test
  @Timeout(4)
  public void test9() throws Throwable {
    String string0 = TextTidy.padLeft("", 12, '8');
    String string1 = TextTidy.abbreviate(string0, 9);
    String string2 = TextTidy.slug(string1);
    assertFalse(string2.equals((Object) string1));
    assertEquals("888888...", string1);
    assertEquals("888888", string2);
  }
}
