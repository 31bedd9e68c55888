import java.util.ArrayList;

public class InBoth {
  public static ArrayList<Integer> both(int[] a, int[] b) {
    ArrayList<Integer> found = new ArrayList<>();
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < b.length; j++) {
        if (a[i] == b[j]) {
          found.add(a[i]);
          break;
        }
      }
    }
    return found;
  }
}
