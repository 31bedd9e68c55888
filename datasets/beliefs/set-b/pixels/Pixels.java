public class Pixels {

  public static int[][] invert(int[][] image) {
    int[][] out = new int[image.length][image[0].length];
    for (int y = 0; y < image.length; y++) {
      for (int x = 0; x < image[y].length; x++) {
        out[y][x] = 255 - image[y][x];
      }
    }
    return out;
  }

  public static int brightest(int[][] image) {
    int max = 0;
    for (int[] row : image) {
      max = row[0];
      for (int p : row) {
        if (p > max) max = p;
      }
    }
    return max;
  }
}
