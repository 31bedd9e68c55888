import static org.junit.Assert.*;

import org.junit.Test;

public class RoomSchedule_ESTest {

  @Test(timeout = 4000)
  public void test00() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(0, 1440);
    boolean boolean0 = roomSchedule0.book(0, 1440);
    assertEquals(0, roomSchedule0.getFreeMinutes());
    assertEquals(1, roomSchedule0.getBookingCount());
    assertTrue(boolean0);
  }

  @Test(timeout = 4000)
  public void test01() throws Throwable {
    RoomSchedule roomSchedule0 = null;
    try {
      roomSchedule0 = new RoomSchedule(737, 737);
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Invalid opening hours
      //
    }
  }

  @Test(timeout = 4000)
  public void test02() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(61, 983);
    boolean boolean0 = roomSchedule0.book((-2147), 61);
    assertFalse(boolean0);
    assertEquals(922, roomSchedule0.getFreeMinutes());
  }

  @Test(timeout = 4000)
  public void test03() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(1, 1289);
    roomSchedule0.book(412, 97);
    boolean boolean0 = roomSchedule0.book(508, 1);
    assertEquals(1, roomSchedule0.getBookingCount());
    assertFalse(boolean0);
  }

  @Test(timeout = 4000)
  public void test04() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(0, 46);
    // Undeclared exception!
    try {
      roomSchedule0.book(46, (-3058));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Invalid length
      //
    }
  }

  @Test(timeout = 4000)
  public void test05() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(13, 1106);
    roomSchedule0.book(13, 13);
    boolean boolean0 = roomSchedule0.cancel(13);
    assertEquals(1093, roomSchedule0.getFreeMinutes());
    assertEquals(0, roomSchedule0.getBookingCount());
    assertTrue(boolean0);
  }

  @Test(timeout = 4000)
  public void test06() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(0, 871);
    boolean boolean0 = roomSchedule0.book(219, 219);
    boolean boolean1 = roomSchedule0.book(438, 1);
    assertTrue(boolean0);
    assertTrue(boolean1);
    assertEquals(651, roomSchedule0.getFreeMinutes());
  }

  @Test(timeout = 4000)
  public void test07() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule((byte) 9, (short) 350);
    boolean boolean0 = roomSchedule0.cancel((-1));
    assertFalse(boolean0);
    assertEquals(0, roomSchedule0.getBookingCount());
    assertEquals(341, roomSchedule0.getFreeMinutes());
  }

  @Test(timeout = 4000)
  public void test08() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(284, 1440);
    boolean boolean0 = roomSchedule0.book(1440, Integer.MAX_VALUE);
    assertEquals(0, roomSchedule0.getBookingCount());
    assertFalse(boolean0);
  }

  @Test(timeout = 4000)
  public void test09() throws Throwable {
    RoomSchedule roomSchedule0 = new RoomSchedule(0, 659);
    boolean boolean0 = roomSchedule0.book(322, 5);
    boolean boolean1 = roomSchedule0.book(0, 322);
    int int0 = roomSchedule0.getFreeMinutes();
    assertTrue(boolean1 == boolean0);
    assertEquals(2, roomSchedule0.getBookingCount());
    assertEquals(332, int0);
  }
}
