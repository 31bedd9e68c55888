public class Colours {
    public static int inv(int v) {
        return 256 - v;
    }

    public static int grey(int r, int g, int b) {
        return (r + g + b) / 3;
    }

    public static String hex(int v) {
        return Integer.toHexString(v);
    }

    public static String mix(String a, String b) {
        if (a.equals("blue") && b.equals("yellow")) {
            return "green";
        }
        return "muddy brown";
    }
}
