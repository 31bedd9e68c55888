// Week 7 lab
public class BinConv {
    public static int bin2dec(String binStr) {
        if (binStr.isEmpty()) {
            throw new IllegalArgumentException("There are no bits");
        }
        int res = 0;
        for (char ch : binStr.toCharArray()) {
            if (ch != '0' && ch != '1') {
                throw new IllegalArgumentException("Not a bit: " + ch);
            }
            res = res * 2 + (ch - '0');
        }
        return res;
    }
}
