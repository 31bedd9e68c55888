public class VarNameConverter {
    public static String underscored(String identifier) {
        StringBuilder sb = new StringBuilder();
        for (char letter : identifier.toCharArray()) {
            if (Character.isUpperCase(letter) && sb.length() > 0) {
                sb.append('_');
            }
            sb.append(Character.toLowerCase(letter));
        }
        return sb.toString();
    }
}
