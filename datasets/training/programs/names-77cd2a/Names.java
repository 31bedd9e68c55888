public class Names {
    public static String initials(String fullName) {
        String result = "";
        for (String word : fullName.split(" ")) {
            if (!word.isEmpty()) {
                result += Character.toUpperCase(word.charAt(0)) + ".";
            }
        }
        return result;
    }
}
