import java.util.List;

public class HandGame {
  private static final List<String> SHAPES = List.of("rock", "paper", "scissors");

  public static int whoWins(String p1, String p2) {
    int idx1 = SHAPES.indexOf(p1);
    int idx2 = SHAPES.indexOf(p2);
    if (idx1 < 0 || idx2 < 0) {
      throw new IllegalArgumentException("Unknown move");
    }
    if (idx1 == idx2) {
      return 0;
    }
    return idx1 == (idx2 + 1) % 3 ? 1 : 2;
  }
}
