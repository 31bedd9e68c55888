import static org.junit.Assert.*;

import java.util.List;
import org.junit.Test;

public class Stockroom_ESTest {

  @Test(timeout = 4000)
  public void test00() throws Throwable {
    Stockroom stockroom0 = new Stockroom(1563);
    int int0 = stockroom0.receive("Jd$0~f", 2890);
    assertEquals(0, stockroom0.getSpace());
    assertEquals(1327, int0);
  }

  @Test(timeout = 4000)
  public void test01() throws Throwable {
    Stockroom stockroom0 = new Stockroom((-719));
    int int0 = stockroom0.getSpace();
    assertEquals(0, int0);
  }

  @Test(timeout = 4000)
  public void test02() throws Throwable {
    Stockroom stockroom0 = new Stockroom(0);
    // Undeclared exception!
    try {
      stockroom0.receive("", 0);
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Count must be at least 1
      //
    }
  }

  @Test(timeout = 4000)
  public void test03() throws Throwable {
    Stockroom stockroom0 = new Stockroom(3402);
    stockroom0.receive("p>6W", 88);
    stockroom0.ship("p>6W", 88);
    List<String> list0 = stockroom0.runningLow(1);
    assertEquals(3402, stockroom0.getSpace());
    assertTrue(list0.contains("p>6W"));
    assertEquals(1, list0.size());
  }

  @Test(timeout = 4000)
  public void test04() throws Throwable {
    Stockroom stockroom0 = new Stockroom(1);
    stockroom0.receive(" of ", 1);
    try {
      stockroom0.ship(" of ", 2071);
      fail("Expecting exception: IllegalStateException");

    } catch (IllegalStateException e) {
      //
      // Cannot ship 2071 of  of
      //
    }
  }

  @Test(timeout = 4000)
  public void test05() throws Throwable {
    Stockroom stockroom0 = new Stockroom(655);
    stockroom0.receive("@iE", 1);
    int int0 = stockroom0.receive("@iE", (short) 301);
    int int1 = stockroom0.getUnits("@iE");
    assertFalse(int1 == int0);
    assertEquals(353, stockroom0.getSpace());
    assertEquals(302, int1);
  }

  @Test(timeout = 4000)
  public void test06() throws Throwable {
    Stockroom stockroom0 = new Stockroom(240);
    // Undeclared exception!
    try {
      stockroom0.getUnits((String) null);
      fail("Expecting exception: NullPointerException");

    } catch (NullPointerException e) {
      //
      // no message in exception (getMessage() returned null)
      //
    }
  }

  @Test(timeout = 4000)
  public void test07() throws Throwable {
    Stockroom stockroom0 = new Stockroom(1997);
    stockroom0.receive("Stockroom", 54);
    List<String> list0 = stockroom0.runningLow(54);
    assertEquals(1943, stockroom0.getSpace());
    assertTrue(list0.isEmpty());
  }

  @Test(timeout = 4000)
  public void test08() throws Throwable {
    Stockroom stockroom0 = new Stockroom((-1));
    try {
      stockroom0.ship("b,N(3", (-1));
      fail("Expecting exception: IllegalStateException");

    } catch (IllegalStateException e) {
      //
      // Cannot ship -1 of b,N(3
      //
    }
  }

  @Test(timeout = 4000)
  public void test09() throws Throwable {
    Stockroom stockroom0 = new Stockroom(4180);
    String[] stringArray0 = new String[3];
    stringArray0[0] = "z`5";
    stringArray0[1] = "Hh]";
    stockroom0.receive(stringArray0[0], 17);
    stockroom0.receive(stringArray0[1], 926);
    List<String> list0 = stockroom0.runningLow(4180);
    assertEquals(2, list0.size());
    assertEquals("Hh]", list0.get(0));
    assertEquals(3237, stockroom0.getSpace());
  }
}
