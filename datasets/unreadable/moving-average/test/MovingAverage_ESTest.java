import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

public class MovingAverage_ESTest {

  @Test
  @Timeout(4)
  public void test00() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(1);
    movingAverage0.add((-2147.36));
    movingAverage0.add(806.5);
    double double0 = movingAverage0.mean();
    assertTrue(movingAverage0.isFull());
    assertEquals(1, movingAverage0.getCount());
    assertEquals(806.5, double0, 0.01);
  }

  @Test
  @Timeout(4)
  public void test01() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(1429);
    // Undeclared exception!
    try {
      movingAverage0.mean();
      fail("Expecting exception: IllegalStateException");

    } catch (IllegalStateException e) {
      //
      // No readings
      //
    }
  }

  @Test
  @Timeout(4)
  public void test02() throws Throwable {
    MovingAverage movingAverage0 = null;
    try {
      movingAverage0 = new MovingAverage((-3377));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Size must be at least 1
      //
    }
  }

  @Test
  @Timeout(4)
  public void test03() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(62);
    movingAverage0.add(Double.NaN);
    int int0 = movingAverage0.getCount();
    assertFalse(movingAverage0.isFull());
    assertEquals(0, int0);
  }

  @Test
  @Timeout(4)
  public void test04() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(2815);
    movingAverage0.add((double) 2815);
    movingAverage0.add((-1.0));
    double double0 = movingAverage0.mean();
    assertEquals(2, movingAverage0.getCount());
    assertEquals(1407.0, double0, 0.01);
  }

  @Test
  @Timeout(4)
  public void test05() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage((byte) 2);
    movingAverage0.add(0.0);
    movingAverage0.add(0.0);
    boolean boolean0 = movingAverage0.isFull();
    assertEquals(2, movingAverage0.getCount());
    assertTrue(boolean0);
  }

  @Test
  @Timeout(4)
  public void test06() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(390);
    movingAverage0.add(1183.904);
    movingAverage0.clear();
    assertFalse(movingAverage0.isFull());
    assertEquals(0, movingAverage0.getCount());
  }

  @Test
  @Timeout(4)
  public void test07() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(2);
    double[] doubleArray0 = new double[5];
    doubleArray0[0] = 4471.2;
    doubleArray0[3] = (-655.18);
    movingAverage0.add(doubleArray0[0]);
    movingAverage0.add(doubleArray0[1]);
    movingAverage0.add(doubleArray0[3]);
    double double0 = movingAverage0.mean();
    assertEquals((-327.59), double0, 0.01);
  }

  @Test
  @Timeout(4)
  public void test08() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(7);
    movingAverage0.add(Double.POSITIVE_INFINITY);
    movingAverage0.add((-93.0F));
    double double0 = movingAverage0.mean();
    assertEquals(Double.POSITIVE_INFINITY, double0, 0.01);
  }

  @Test
  @Timeout(4)
  public void test09() throws Throwable {
    MovingAverage movingAverage0 = new MovingAverage(508);
    movingAverage0.add(508);
    movingAverage0.add(508);
    movingAverage0.clear();
    movingAverage0.add((-19.77));
    double double0 = movingAverage0.mean();
    assertEquals(1, movingAverage0.getCount());
    assertEquals((-19.77), double0, 0.01);
  }
}
