import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LeapYearsHiddenTest {
  @Test
  void an_odd_year_is_not_a_leap_year() {
    // Given
    int year = 2019;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertFalse(actual);
  }

  @Test
  void being_even_is_not_enough() {
    // Given
    int year = 2022;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertFalse(actual);
  }

  @Test
  void a_multiple_of_4_is_a_leap_year() {
    // Given
    int year = 1996;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertTrue(actual);
  }

  @Test
  void a_multiple_of_100_is_not_a_leap_year() {
    // Given
    int year = 2100;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertFalse(actual);
  }

  @Test
  void a_multiple_of_200_is_not_enough() {
    // Given
    int year = 1800;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertFalse(actual);
  }

  @Test
  void a_multiple_of_400_is_a_leap_year() {
    // Given
    int year = 2400;

    // When
    boolean actual = LeapYears.isLeapYear(year);

    // Then
    assertTrue(actual);
  }
}
