public class NameTools {
    public static String initials(String fullName) {
        String[] parts = fullName.trim().split(" +");
        String result = "";
        for (String p : parts) {
            result = result + Character.toUpperCase(p.charAt(0));
        }
        return result;
    }

    public static String capitalise(String word) {
        if (word.length() == 0) {
            return word;
        }
        return word.substring(0, 1).toUpperCase() + word.substring(1).toLowerCase();
    }

    public static String username(String first, String last, int year) {
        return (first.charAt(0) + last).toLowerCase() + (year % 100);
    }
}
