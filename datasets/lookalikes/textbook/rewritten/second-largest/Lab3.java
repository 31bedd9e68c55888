import java.util.Arrays;

class Lab3 {
  static int s(int[] a) {
    Arrays.sort(a);
    return a[a.length - 2];
  }
}
