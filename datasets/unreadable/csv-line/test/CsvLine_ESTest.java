import static org.junit.Assert.*;

import org.junit.Test;

public class CsvLine_ESTest {

  @Test(timeout = 4000)
  public void test0() throws Throwable {
    CsvLine csvLine0 = new CsvLine('#');
    String[] stringArray0 = csvLine0.split("g2#Lw[");
    assertEquals(2, stringArray0.length);
    assertEquals("Lw[", stringArray0[1]);
    assertEquals('#', csvLine0.getSeparator());
  }

  @Test(timeout = 4000)
  public void test1() throws Throwable {
    CsvLine csvLine0 = new CsvLine('j');
    String[] stringArray0 = new String[4];
    stringArray0[2] = "%B0";
    String string0 = csvLine0.join(stringArray0);
    assertEquals("jj%B0j", string0);
  }

  @Test(timeout = 4000)
  public void test2() throws Throwable {
    CsvLine csvLine0 = new CsvLine('Z');
    // Undeclared exception!
    try {
      csvLine0.split("r)\"8Zc@");
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Unclosed quote
      //
    }
  }

  @Test(timeout = 4000)
  public void test3() throws Throwable {
    CsvLine csvLine0 = null;
    try {
      csvLine0 = new CsvLine('\"');
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // A quote cannot be the separator
      //
    }
  }

  @Test(timeout = 4000)
  public void test4() throws Throwable {
    CsvLine csvLine0 = new CsvLine('+');
    String[] stringArray0 = new String[2];
    stringArray0[0] = "e+Y{";
    stringArray0[1] = "5";
    String string0 = csvLine0.join(stringArray0);
    String[] stringArray1 = csvLine0.split(string0);
    assertEquals("\"e+Y{\"+5", string0);
    assertNotSame(stringArray1, stringArray0);
    assertArrayEquals(stringArray0, stringArray1);
  }

  @Test(timeout = 4000)
  public void test5() throws Throwable {
    CsvLine csvLine0 = new CsvLine('0');
    String[] stringArray0 = csvLine0.split("");
    assertEquals(1, stringArray0.length);
    assertEquals("", stringArray0[0]);
  }

  @Test(timeout = 4000)
  public void test6() throws Throwable {
    CsvLine csvLine0 = new CsvLine('|');
    // Undeclared exception!
    try {
      csvLine0.split((String) null);
      fail("Expecting exception: NullPointerException");

    } catch (NullPointerException e) {
      //
      // no message in exception (getMessage() returned null)
      //
    }
  }

  @Test(timeout = 4000)
  public void test7() throws Throwable {
    CsvLine csvLine0 = new CsvLine((char) 59);
    String[] stringArray0 = new String[0];
    String string0 = csvLine0.join(stringArray0);
    assertEquals(';', csvLine0.getSeparator());
    assertEquals("", string0);
  }

  @Test(timeout = 4000)
  public void test8() throws Throwable {
    CsvLine csvLine0 = new CsvLine('e');
    String[] stringArray0 = csvLine0.split("Unclosed quote");
    assertArrayEquals(new String[] {"Unclos", "d quot", ""}, stringArray0);
  }

  @Test(timeout = 4000)
  public void test9() throws Throwable {
    CsvLine csvLine0 = new CsvLine('^');
    char char0 = csvLine0.getSeparator();
    CsvLine csvLine1 = new CsvLine(char0);
    String[] stringArray0 = csvLine1.split("\"^^\"mK");
    assertEquals(1, stringArray0.length);
    assertEquals("^^mK", stringArray0[0]);
  }
}
