import org.junit.jupiter.api.Test;

class CoinChangeHiddenTest {
  @Test
  void one_cent_is_one_coin() {
    // Given
    TestConsole console = TestConsole.typing("1");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("1 cent coins: 1");
    console.assertPrinted("Total coins: 1");
  }

  @Test
  void unused_coins_are_left_out() {
    // Given
    TestConsole console = TestConsole.typing("60");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("50 cent coins: 1");
    console.assertPrinted("10 cent coins: 1");
    console.assertNotPrinted("20 cent coins");
    console.assertNotPrinted("1 cent coins");
  }

  @Test
  void a_coin_can_be_used_twice() {
    // Given
    TestConsole console = TestConsole.typing("40");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("20 cent coins: 2");
    console.assertPrinted("Total coins: 2");
  }

  @Test
  void eighty_eight_cents_uses_every_kind_of_coin() {
    // Given
    TestConsole console = TestConsole.typing("88");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("50 cent coins: 1");
    console.assertPrinted("20 cent coins: 1");
    console.assertPrinted("10 cent coins: 1");
    console.assertPrinted("5 cent coins: 1");
    console.assertPrinted("2 cent coins: 1");
    console.assertPrinted("1 cent coins: 1");
    console.assertPrinted("Total coins: 6");
  }

  @Test
  void the_largest_amount_is_allowed() {
    // Given
    TestConsole console = TestConsole.typing("99");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("2 cent coins: 2");
    console.assertPrinted("Total coins: 6");
    console.assertNotPrinted("out of range");
  }

  @Test
  void zero_is_out_of_range() {
    // Given
    TestConsole console = TestConsole.typing("0");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("The amount is out of range");
    console.assertNotPrinted("Total coins");
  }

  @Test
  void one_hundred_is_out_of_range() {
    // Given
    TestConsole console = TestConsole.typing("100");

    // When
    console.runProgram("CoinChange");

    // Then
    console.assertPrinted("The amount is out of range");
    console.assertNotPrinted("Total coins");
  }
}
