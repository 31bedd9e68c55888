import static org.junit.Assert.*;

import org.junit.Test;

public class Account_ESTest {

  @Test(timeout = 4000)
  public void test00() throws Throwable {
    Account account0 = new Account("x7#Qp]", 2147L);
    boolean boolean0 = account0.withdraw(1L);
    assertEquals((-501L), account0.getBalance());
    assertTrue(account0.isOverdrawn());
    assertEquals(1, account0.getTransactions());
    assertTrue(boolean0);
  }

  @Test(timeout = 4000)
  public void test01() throws Throwable {
    Account account0 = new Account("", 0L);
    account0.deposit(1372L);
    boolean boolean0 = account0.withdraw(1372L);
    assertEquals(2, account0.getTransactions());
    assertEquals(0L, account0.getBalance());
    assertTrue(boolean0);
  }

  @Test(timeout = 4000)
  public void test02() throws Throwable {
    Account account0 = null;
    try {
      account0 = new Account("Account", (-2147L));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Negative overdraft limit
      //
    }
  }

  @Test(timeout = 4000)
  public void test03() throws Throwable {
    Account account0 = new Account((String) null, 500L);
    boolean boolean0 = account0.withdraw((long) 1);
    assertFalse(boolean0);
    assertEquals(0, account0.getTransactions());
    assertEquals(0L, account0.getBalance());
  }

  @Test(timeout = 4000)
  public void test04() throws Throwable {
    Account account0 = new Account("Amount must be positive", 863L);
    // Undeclared exception!
    try {
      account0.deposit(0L);
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Amount must be positive
      //
    }
  }

  @Test(timeout = 4000)
  public void test05() throws Throwable {
    Account account0 = new Account("k~V}9 d", 3319L);
    account0.withdraw(2819L);
    long long0 = account0.getBalance();
    assertTrue(account0.isOverdrawn());
    assertEquals((-3319L), long0);
  }

  @Test(timeout = 4000)
  public void test06() throws Throwable {
    Account account0 = new Account("`uT&m", 1L);
    String string0 = account0.getOwner();
    assertEquals("`uT&m", string0);
    assertFalse(account0.isOverdrawn());
    assertEquals(0, account0.getTransactions());
    assertEquals(0L, account0.getBalance());
  }

  @Test(timeout = 4000)
  public void test07() throws Throwable {
    Account account0 = new Account("4R!", 4096L);
    try {
      account0.withdraw((-1L));
      fail("Expecting exception: IllegalArgumentException");

    } catch (IllegalArgumentException e) {
      //
      // Amount must be positive
      //
    }
  }

  @Test(timeout = 4000)
  public void test08() throws Throwable {
    Account account0 = new Account("=", 1918L);
    Account account1 = new Account("=", 0L);
    account0.withdraw(77L);
    account0.deposit(1918L);
    boolean boolean0 = account0.isOverdrawn();
    assertEquals(1341L, account0.getBalance());
    assertEquals(0L, account1.getBalance());
    assertFalse(boolean0);
  }

  @Test(timeout = 4000)
  public void test09() throws Throwable {
    Account account0 = new Account("N;w<0z", (long) (byte) 91);
    account0.deposit((byte) 91);
    account0.deposit((short) 704);
    int int0 = account0.getTransactions();
    assertEquals(795L, account0.getBalance());
    assertEquals(2, int0);
  }
}
