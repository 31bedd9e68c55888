import java.util.Map;

// Week 5 lab
public class Genes {
    private static final Map<Character, Character> PAIRS =
            Map.of('A', 'T', 'T', 'A', 'C', 'G', 'G', 'C');

    public static String oppositeStrand(String sequence) {
        StringBuilder result = new StringBuilder();
        for (char nucleotide : sequence.toCharArray()) {
            if (!PAIRS.containsKey(nucleotide)) {
                throw new IllegalArgumentException("Unknown base: " + nucleotide);
            }
            result.append(PAIRS.get(nucleotide));
        }
        return result.toString();
    }
}
