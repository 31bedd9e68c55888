// second attempt
public class Gap {
  public static int missing(int[] seen) {
    int x = seen.length + 1;
    for (int i = 0; i < seen.length; i++) x += i + 1 - seen[i];
    return x;
  }
}
