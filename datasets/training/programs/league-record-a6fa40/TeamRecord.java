/** A team's season, with three points for a win and one for a draw. */
public class TeamRecord {
  private int points;
  private int goalDifference;

  public void recordMatch(int scored, int conceded) {
    if (scored < 0 || conceded < 0) {
      throw new IllegalArgumentException("Goals must not be negative");
    }
    if (scored > conceded) {
      points += 3;
    } else if (scored == conceded) {
      points += 1;
    }
    goalDifference += scored - conceded;
  }

  public int getPoints() {
    return points;
  }

  public int getGoalDifference() {
    return goalDifference;
  }
}
