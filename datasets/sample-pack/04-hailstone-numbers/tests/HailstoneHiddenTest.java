import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class HailstoneHiddenTest {
  @Test
  void one_takes_no_steps() {
    // Given
    int start = 1;

    // When
    int actual = Hailstone.steps(start);

    // Then
    assertEquals(0, actual);
  }

  @Test
  void a_power_of_two_is_only_halved() {
    // Given
    int start = 32;

    // When
    int actual = Hailstone.steps(start);

    // Then
    assertEquals(5, actual);
  }

  @Test
  void an_odd_start_rises_before_it_falls() {
    // Given
    int start = 7;

    // When
    int actual = Hailstone.steps(start);

    // Then
    assertEquals(16, actual);
  }

  @Test
  void the_largest_start_is_allowed() {
    // Given
    int start = 10000;

    // When
    int actual = Hailstone.steps(start);

    // Then
    assertEquals(29, actual);
  }

  @Test
  void the_peak_can_be_far_above_the_start() {
    // Given
    int start = 27;

    // When
    int actual = Hailstone.peak(start);

    // Then
    assertEquals(9232, actual);
  }

  @Test
  void the_start_can_be_the_peak() {
    // Given
    int start = 64;

    // When
    int actual = Hailstone.peak(start);

    // Then
    assertEquals(64, actual);
  }

  @Test
  void a_start_below_1_is_refused() {
    // Given
    int start = 0;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> Hailstone.steps(start));
    assertThrows(IllegalArgumentException.class, () -> Hailstone.peak(start));
  }

  @Test
  void a_start_above_10000_is_refused() {
    // Given
    int start = 10001;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> Hailstone.steps(start));
    assertThrows(IllegalArgumentException.class, () -> Hailstone.peak(start));
  }
}
