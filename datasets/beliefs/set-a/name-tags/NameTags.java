public class NameTags {
    public static String initials(String fullName) {
        int space = fullName.indexOf(" ");
        return "" + fullName.charAt(0) + fullName.charAt(space + 1);
    }

    public static String username(String first, String last) {
        return (first.substring(0, 1) + last.substring(0, 4)).toLowerCase();
    }

    public static int countVowels(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') count++;
        }
        return count;
    }
}
