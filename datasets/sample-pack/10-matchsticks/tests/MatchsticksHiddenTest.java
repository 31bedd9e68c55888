import org.junit.jupiter.api.Test;

class MatchsticksHiddenTest {
  @Test
  void each_move_shrinks_the_pile() {
    // Given
    TestConsole console = TestConsole.typing("2", "3", "1", "3", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("Sticks left: 8");
    console.assertPrinted("Sticks left: 5");
    console.assertPrinted("Sticks left: 4");
    console.assertPrinted("Sticks left: 1");
    console.assertPrinted("Sticks left: 0");
  }

  @Test
  void player_1_wins_when_player_2_takes_the_last_stick() {
    // Given
    TestConsole console = TestConsole.typing("3", "3", "3", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("Player 1 wins");
    console.assertNotPrinted("Player 2 wins");
  }

  @Test
  void player_2_wins_when_player_1_takes_the_last_sticks() {
    // Given
    TestConsole console = TestConsole.typing("2", "2", "2", "2", "2");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("Player 2 wins");
    console.assertNotPrinted("Player 1 wins");
  }

  @Test
  void taking_no_sticks_is_refused() {
    // Given
    TestConsole console = TestConsole.typing("0", "3", "3", "3", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("A move is one to three sticks");
    console.assertNotPrinted("Sticks left: 10");
  }

  @Test
  void taking_four_sticks_is_refused() {
    // Given
    TestConsole console = TestConsole.typing("4", "3", "3", "3", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("A move is one to three sticks");
    console.assertNotPrinted("Sticks left: 6");
  }

  @Test
  void a_refused_move_keeps_the_turn() {
    // Given
    TestConsole console = TestConsole.typing("3", "7", "3", "3", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("Player 1 wins");
  }

  @Test
  void taking_more_than_the_pile_is_refused_and_keeps_the_turn() {
    // Given
    TestConsole console = TestConsole.typing("3", "3", "3", "2", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("The pile is too small for that");
    console.assertPrinted("Sticks left: 0");
    console.assertPrinted("Player 1 wins");
  }

  @Test
  void a_move_over_three_gets_only_the_first_message() {
    // Given
    TestConsole console = TestConsole.typing("3", "3", "3", "5", "1");

    // When
    console.runProgram("Matchsticks");

    // Then
    console.assertPrinted("A move is one to three sticks");
    console.assertNotPrinted("The pile is too small");
  }
}
