public class Dna {
    public static String reverseComplement(String strand) {
        String bases = strand.toUpperCase();
        String result = "";
        for (int i = 0; i < bases.length(); i++) {
            char base = bases.charAt(i);
            if (base == 'A') {
                result = "T" + result;
            } else if (base == 'T') {
                result = "A" + result;
            } else if (base == 'C') {
                result = "G" + result;
            } else if (base == 'G') {
                result = "C" + result;
            } else {
                result = result + "N";
            }
        }
        return result;
    }
}
