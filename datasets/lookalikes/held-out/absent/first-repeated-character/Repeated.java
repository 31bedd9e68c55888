import java.util.*;

public class Repeated {
    public static char firstRepeat(String text) {
        Set<Character> seen = new HashSet<>();
        for (char c : text.toCharArray()) if (!seen.add(c)) return c;
        return ' ';
    }
}
