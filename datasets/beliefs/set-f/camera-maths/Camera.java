public class Camera {
  public static double megapixels(int width, int height) {
    return width * height / 1000000.0;
  }

  public static boolean isLandscape(int width, int height) {
    return width >= height;
  }

  public static int shotsLeft(int freeMb, int mbPerShot) {
    if (mbPerShot <= 0) {
      throw new IllegalArgumentException("bad size");
    }
    return freeMb / mbPerShot;
  }
}
