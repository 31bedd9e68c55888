import java.util.List;

class Lab3 {
  static int x(List<Integer> l) {
    int s = 0;
    for (int v : l) {
      s += v;
    }
    return s / l.size();
  }
}
