// second attempt
public class Rps {
  static boolean beats(String a, String b) {
    return a.equals("rock") && b.equals("scissors")
        || a.equals("paper") && b.equals("rock")
        || a.equals("scissors") && b.equals("paper");
  }

  public static int play(String me, String you) {
    if (beats(me, you)) return 1;
    if (beats(you, me)) return 2;
    return 0;
  }
}
