public class Pool {
  static double volume(double length, double width, double depth) {
    return length * width * depth;
  }

  static int tabletsNeeded(int litres) {
    return litres / 5000;
  }

  static boolean isSafePh(double ph) {
    return ph > 7.2 && ph < 7.8;
  }
}
