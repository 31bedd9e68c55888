// Week 5 lab
public class HiddenWord {
    public static boolean isSubsequence(String first, String second) {
        int i = 0;
        for (char c : second.toCharArray()) if (i < first.length() && first.charAt(i) == c) i++;
        return i == first.length();
    }
}
