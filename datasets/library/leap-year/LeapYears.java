public class LeapYears {
  /** Tells whether a year has 366 days. */
  public static boolean isLeapYear(int year) {
    return year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
  }
}
