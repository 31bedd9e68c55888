public class Marks {

  /** Turns a score into a percentage of the points available. */
  public static double percentage(int score, int outOf) {
    return 100.0 * score / outOf;
  }

  /** A distinction starts at 70, a merit at 60 and a pass at 40. */
  public static String band(int mark) {
    if (mark >= 70) {
      return "Distinction";
    } else if (mark > 60) {
      return "Merit";
    } else if (mark >= 40) {
      return "Pass";
    } else {
      return "Fail";
    }
  }

  /** Takes off 5 marks for each day late, but never goes below zero. */
  public static int afterLatePenalty(int mark, int daysLate) {
    int reduced = mark - 5 * daysLate;
    if (reduced < 0) {
      return 0;
    }
    return reduced;
  }

  /** Finds the lowest of the marks. */
  public static int lowest(int[] marks) {
    int lowest = marks[0];
    for (int mark : marks) {
      if (mark < lowest) {
        lowest = mark;
      }
    }
    return lowest;
  }
}
