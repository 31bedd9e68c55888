public class Bits {
    public static String toBinary(int n) {
        String s = "";
        while (n > 0) {
            s = (n % 2) + s;
            n = n / 2;
        }
        return s;
    }

    public static int fromBinary(String s) {
        int value = 0;
        for (int i = 0; i < s.length(); i++) {
            value = value * 2;
            if (s.charAt(i) == '1') {
                value++;
            }
        }
        return value;
    }

    public static int countOnes(int n) {
        int ones = 0;
        for (char c : toBinary(n).toCharArray()) {
            if (c == '1') ones++;
        }
        return ones;
    }
}
