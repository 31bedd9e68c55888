import java.util.HashSet;
import java.util.Set;

// Week 7 lab
public class EveryLetter {
  public static boolean usesAll(String text) {
    Set<Character> seen = new HashSet<>();
    for (char ch : text.toUpperCase().toCharArray()) {
      if (Character.isLetter(ch)) seen.add(ch);
    }
    return seen.size() == 26;
  }

  public static void main(String[] args) {
    System.out.println(usesAll("not this one"));
  }
}
