public class Tiles {
    public static int score(String word) {
        String[] groups = {"", "aeioulnrst", "dg", "bcmp", "fhvwy", "k", "", "", "jx", "", "qz"};
        int s = 0;
        for (char c : word.toCharArray())
            for (int p = 0; p < groups.length; p++) if (groups[p].indexOf(c) >= 0) s += p;
        return s;
    }
}
