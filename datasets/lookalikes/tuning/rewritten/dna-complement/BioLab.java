public class BioLab {
    public static String otherSide(String dna) {
        char[] b = dna.toCharArray();
        for (int i = 0; i < b.length; i++) {
            switch (b[i]) {
                case 'A':
                    b[i] = 'T';
                    break;
                case 'T':
                    b[i] = 'A';
                    break;
                case 'G':
                    b[i] = 'C';
                    break;
                case 'C':
                    b[i] = 'G';
                    break;
            }
        }
        return new String(b);
    }
}
