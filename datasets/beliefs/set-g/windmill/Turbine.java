public class Turbine {
  public static double sweptArea(double bladeLength) {
    return Math.PI * bladeLength * bladeLength;
  }

  public static boolean canSpin(int wind) {
    return wind > 3 && wind < 25;
  }

  public static int homesPowered(int kilowatts, int perHome) {
    return kilowatts / perHome;
  }
}
