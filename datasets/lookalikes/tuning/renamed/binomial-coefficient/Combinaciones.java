public class Combinaciones {
  public static int combinar(int total, int elegidos) {
    if (elegidos < 0 || elegidos > total) {
      throw new IllegalArgumentException("k must be from 0 to n");
    }
    if (elegidos == 0 || elegidos == total) {
      return 1;
    }
    return combinar(total - 1, elegidos - 1) + combinar(total - 1, elegidos);
  }
}
