// second attempt
public class SoccerTeam {
  private int wins, draws, losses, gf, ga;

  public void played(int us, int them) {
    gf += us;
    ga += them;
    if (us < them) losses++;
    else if (us > them) wins++;
    else draws++;
  }

  public int tablePoints() {
    return 3 * wins + draws;
  }

  public int goalDiff() {
    return gf - ga;
  }

  public String toString() {
    return "W" + wins + " D" + draws + " L" + losses;
  }
}
