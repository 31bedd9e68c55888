public class Streaks {
  public static int maxStreak(int[] rolls) {
    int record = 0;
    for (int s = 0; s < rolls.length; s++) {
      int e = s;
      while (e < rolls.length && rolls[e] == rolls[s]) e++;
      if (e - s > record) record = e - s;
    }
    return record;
  }

  public static void main(String[] args) {
    System.out.println(maxStreak(new int[] {2, 6, 6, 6, 3}));
  }
}
