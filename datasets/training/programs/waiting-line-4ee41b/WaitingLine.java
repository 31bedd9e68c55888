import java.util.ArrayList;
import java.util.List;

/** A first-come, first-served line of people. */
public class WaitingLine {
  private final List<String> people = new ArrayList<>();

  public void join(String name) {
    people.add(name);
  }

  public String serve() {
    if (people.isEmpty()) {
      throw new IllegalStateException("Nobody is waiting");
    }
    return people.remove(0);
  }

  public int length() {
    return people.size();
  }
}
