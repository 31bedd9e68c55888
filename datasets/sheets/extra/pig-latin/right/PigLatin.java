public class PigLatin {
    public static String translate(String word) {
        int i = 0;
        while (i < word.length() && "aeiou".indexOf(word.charAt(i)) < 0) {
            i++;
        }
        if (i == 0) {
            return word + "way";
        }
        return word.substring(i) + word.substring(0, i) + "ay";
    }
}
