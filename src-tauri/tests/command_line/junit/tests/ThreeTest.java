package park;

public class ThreeTest extends junit.framework.TestCase {
  private int age;

  protected void setUp() { age = 40; }
  public void testThreePasses() { assertEquals(9, Fares.of(age)); }
  public void testThreeFails() { assertEquals(5, Fares.of(age)); }
}
