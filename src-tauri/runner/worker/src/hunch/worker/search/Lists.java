package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Changed copies of lists, since scripts share theirs. */
final class Lists {
  private Lists() {}

  static <T> List<T> with(List<T> list, int at, T item) {
    List<T> copy = new ArrayList<>(list);
    copy.set(at, item);
    return copy;
  }

  static <T> List<T> inserting(List<T> list, int at, T item) {
    List<T> copy = new ArrayList<>(list);
    copy.add(at, item);
    return copy;
  }

  static <T> List<T> without(List<T> list, int at) {
    return without(list, at, 1);
  }

  static <T> List<T> without(List<T> list, int at, int count) {
    List<T> copy = new ArrayList<>(list);
    copy.subList(at, at + count).clear();
    return copy;
  }

  static <T> T any(List<T> list, Random random) {
    return list.get(random.nextInt(list.size()));
  }
}
