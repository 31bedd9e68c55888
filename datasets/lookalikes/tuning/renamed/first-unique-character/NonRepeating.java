import java.util.*;

// Exercise 9
public class NonRepeating {
    public static char findLoneLetter(String str) {
        Map<Character, Integer> freq = new HashMap<>();
        for (char ch : str.toCharArray()) {
            freq.put(ch, freq.getOrDefault(ch, 0) + 1);
        }
        for (char ch : str.toCharArray()) {
            if (freq.get(ch) == 1) {
                return ch;
            }
        }
        throw new IllegalArgumentException("No character is unique");
    }
}
