public class Roman {

    public static int letterValue(char c) {
        switch (c) {
            case 'I': return 1;
            case 'V': return 5;
            case 'X': return 10;
            case 'L': return 50;
            case 'C': return 100;
        }
        throw new IllegalArgumentException("bad letter " + c);
    }

    public static int toNumber(String numeral) {
        int total = 0;
        for (int i = 0; i < numeral.length(); i++) {
            total += letterValue(numeral.charAt(i));
        }
        return total;
    }
}
