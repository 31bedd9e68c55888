public class Compressor {
    public static String compress(String input) {
        StringBuilder sb = new StringBuilder();
        int from = 0;
        while (from < input.length()) {
            int to = from;
            while (to < input.length() && input.charAt(to) == input.charAt(from)) {
                to++;
            }
            sb.append(input.charAt(from)).append(to - from);
            from = to;
        }
        return sb.toString();
    }
}
