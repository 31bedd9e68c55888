public class Dna {

    public static String complement(String strand) {
        String result = "";
        for (char base : strand.toCharArray()) {
            if (base == 'A') result += "T";
            if (base == 'T') result += "A";
            if (base == 'C') result += "G";
            if (base == 'G') result += "C";
        }
        return result;
    }

    public static int differences(String one, String two) {
        int diff = 0;
        for (int i = 1; i < one.length(); i++) {
            if (one.charAt(i) != two.charAt(i)) diff++;
        }
        return diff;
    }

    public static boolean hasStartCodon(String strand) {
        return strand.startsWith("ATG");
    }
}
