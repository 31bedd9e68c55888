import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LockerHiddenTest {
  @Test
  void a_new_locker_is_closed_with_three_tries() {
    // Given
    int code = 1000;

    // When
    Locker locker = new Locker(code);

    // Then
    assertFalse(locker.isOpen());
    assertEquals(3, locker.getTriesLeft());
  }

  @Test
  void a_code_without_four_digits_is_refused() {
    // Given
    int tooShort = 999;
    int tooLong = 10000;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> new Locker(tooShort));
    assertThrows(IllegalArgumentException.class, () -> new Locker(tooLong));
  }

  @Test
  void a_wrong_code_uses_one_try() {
    // Given
    Locker locker = new Locker(9999);

    // When
    boolean actual = locker.open(1111);

    // Then
    assertFalse(actual);
    assertFalse(locker.isOpen());
    assertEquals(2, locker.getTriesLeft());
  }

  @Test
  void the_right_code_on_the_last_try_opens_it_and_restores_the_tries() {
    // Given
    Locker locker = new Locker(2468);
    locker.open(1111);
    locker.open(2222);

    // When
    boolean actual = locker.open(2468);

    // Then
    assertTrue(actual);
    assertTrue(locker.isOpen());
    assertEquals(3, locker.getTriesLeft());
  }

  @Test
  void three_wrong_codes_block_even_the_right_one() {
    // Given
    Locker locker = new Locker(2468);
    locker.open(1111);
    locker.open(2222);
    locker.open(3333);

    // When
    boolean actual = locker.open(2468);

    // Then
    assertFalse(actual);
    assertFalse(locker.isOpen());
    assertEquals(0, locker.getTriesLeft());
  }

  @Test
  void an_open_locker_ignores_a_wrong_code() {
    // Given
    Locker locker = new Locker(2468);
    locker.open(2468);

    // When
    boolean actual = locker.open(1111);

    // Then
    assertTrue(actual);
    assertTrue(locker.isOpen());
    assertEquals(3, locker.getTriesLeft());
  }

  @Test
  void closing_shuts_an_open_locker() {
    // Given
    Locker locker = new Locker(2468);
    locker.open(2468);

    // When
    locker.close();

    // Then
    assertFalse(locker.isOpen());
  }

  @Test
  void closing_does_not_restore_the_tries() {
    // Given
    Locker locker = new Locker(2468);
    locker.open(1111);

    // When
    locker.close();

    // Then
    assertEquals(2, locker.getTriesLeft());
  }
}
