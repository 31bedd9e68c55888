import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class EggBoxesHiddenTest {
  @Test
  void no_eggs_need_no_boxes() {
    // Given
    int eggs = 0;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(0, actual);
  }

  @Test
  void a_negative_count_needs_no_boxes() {
    // Given
    int eggs = -12;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(0, actual);
  }

  @Test
  void one_egg_needs_a_box() {
    // Given
    int eggs = 1;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(1, actual);
  }

  @Test
  void six_eggs_fill_exactly_one_box() {
    // Given
    int eggs = 6;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(1, actual);
  }

  @Test
  void a_seventh_egg_needs_a_second_box() {
    // Given
    int eggs = 7;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(2, actual);
  }

  @Test
  void a_large_batch_is_rounded_up() {
    // Given
    int eggs = 101;

    // When
    int actual = EggBoxes.boxesNeeded(eggs);

    // Then
    assertEquals(17, actual);
  }
}
