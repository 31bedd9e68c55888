import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class WallClockHiddenTest {
  @Test
  void a_time_is_shown_with_leading_zeros() {
    // Given
    WallClock clock = new WallClock(9, 3);

    // When
    String actual = clock.toString();

    // Then
    assertEquals("09:03", actual);
  }

  @Test
  void advancing_by_nothing_keeps_the_time() {
    // Given
    WallClock clock = new WallClock(14, 30);

    // When
    clock.advance(0);

    // Then
    assertEquals(14, clock.getHour());
    assertEquals(30, clock.getMinute());
  }

  @Test
  void minutes_carry_into_the_hour() {
    // Given
    WallClock clock = new WallClock(10, 45);

    // When
    clock.advance(20);

    // Then
    assertEquals(11, clock.getHour());
    assertEquals(5, clock.getMinute());
  }

  @Test
  void the_minute_after_23_59_is_midnight() {
    // Given
    WallClock clock = new WallClock(23, 59);

    // When
    clock.advance(1);

    // Then
    assertEquals(0, clock.getHour());
    assertEquals(0, clock.getMinute());
  }

  @Test
  void the_longest_advance_wraps_over_several_days() {
    // Given
    WallClock clock = new WallClock(0, 0);

    // When
    clock.advance(10000);

    // Then
    assertEquals(22, clock.getHour());
    assertEquals(40, clock.getMinute());
  }

  @Test
  void an_hour_outside_0_to_23_is_refused() {
    // Given
    int minute = 30;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> new WallClock(-1, minute));
    assertThrows(IllegalArgumentException.class, () -> new WallClock(24, minute));
  }

  @Test
  void a_minute_outside_0_to_59_is_refused() {
    // Given
    int hour = 12;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> new WallClock(hour, -1));
    assertThrows(IllegalArgumentException.class, () -> new WallClock(hour, 60));
  }

  @Test
  void an_advance_out_of_range_is_refused_and_changes_nothing() {
    // Given
    WallClock clock = new WallClock(18, 15);

    // When
    assertThrows(IllegalArgumentException.class, () -> clock.advance(-1));
    assertThrows(IllegalArgumentException.class, () -> clock.advance(10001));

    // Then
    assertEquals("18:15", clock.toString());
  }
}
