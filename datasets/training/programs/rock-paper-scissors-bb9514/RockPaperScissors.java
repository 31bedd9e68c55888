import java.util.List;

public class RockPaperScissors {
  private static final List<String> MOVES = List.of("rock", "paper", "scissors");

  /** Returns 1 or 2 for the player whose move wins, or 0 for a draw. */
  public static int winner(String firstMove, String secondMove) {
    int first = MOVES.indexOf(firstMove);
    int second = MOVES.indexOf(secondMove);
    if (first < 0 || second < 0) {
      throw new IllegalArgumentException("Unknown move");
    }
    if (first == second) {
      return 0;
    }
    return first == (second + 1) % 3 ? 1 : 2;
  }
}
