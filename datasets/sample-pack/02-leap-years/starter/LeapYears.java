public class LeapYears {
  /** Says whether the year has a 29 February. */
  public static boolean isLeapYear(int year) {
    // Write your code here.
    return false;
  }
}
