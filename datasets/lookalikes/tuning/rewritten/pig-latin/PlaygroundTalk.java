public class PlaygroundTalk {
    static boolean vowel(char c) {
        return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
    }

    public static String toPig(String english) {
        if (vowel(english.charAt(0))) return english + "way";
        for (int n = 0; n < english.length() && !vowel(english.charAt(0)); n++)
            english = english.substring(1) + english.charAt(0);
        return english + "ay";
    }
}
