import java.util.List;

public class Task7 {
  public static String work(List<String> a) {
    if (a.isEmpty()) {
      return "";
    }
    int b = a.size() - 1;
    if (b == 0) {
      return a.get(0);
    }
    return String.join(", ", a.subList(0, b)) + " and " + a.get(b);
  }
}
