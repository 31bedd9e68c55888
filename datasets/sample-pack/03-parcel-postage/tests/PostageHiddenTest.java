import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class PostageHiddenTest {
  @Test
  void from_1_to_100_grams_costs_150() {
    // Given
    int lightest = 1;
    int heaviest = 100;

    // When
    int lightestCost = Postage.cost(lightest, false);
    int heaviestCost = Postage.cost(heaviest, false);

    // Then
    assertEquals(150, lightestCost);
    assertEquals(150, heaviestCost);
  }

  @Test
  void from_101_to_500_grams_costs_320() {
    // Given
    int lightest = 101;
    int heaviest = 500;

    // When
    int lightestCost = Postage.cost(lightest, false);
    int heaviestCost = Postage.cost(heaviest, false);

    // Then
    assertEquals(320, lightestCost);
    assertEquals(320, heaviestCost);
  }

  @Test
  void from_501_to_2000_grams_costs_600() {
    // Given
    int lightest = 501;
    int heaviest = 2000;

    // When
    int lightestCost = Postage.cost(lightest, false);
    int heaviestCost = Postage.cost(heaviest, false);

    // Then
    assertEquals(600, lightestCost);
    assertEquals(600, heaviestCost);
  }

  @Test
  void express_doubles_the_price_of_a_light_parcel() {
    // Given
    int grams = 50;

    // When
    int actual = Postage.cost(grams, true);

    // Then
    assertEquals(300, actual);
  }

  @Test
  void express_doubles_the_price_of_a_heavy_parcel() {
    // Given
    int grams = 1500;

    // When
    int actual = Postage.cost(grams, true);

    // Then
    assertEquals(1200, actual);
  }

  @Test
  void a_parcel_with_no_weight_is_refused() {
    // Given
    int grams = 0;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> Postage.cost(grams, false));
  }

  @Test
  void a_parcel_over_2000_grams_is_refused() {
    // Given
    int grams = 2001;

    // When, then
    assertThrows(IllegalArgumentException.class, () -> Postage.cost(grams, false));
  }
}
