public class Grammar {
    public static String plural(String noun) {
        if (noun.endsWith("s") || noun.endsWith("x")) {
            return noun + "es";
        }
        return noun + "s";
    }

    public static String past(String verb) {
        return verb + "ed";
    }

    public static String article(String noun) {
        return "aeiou".indexOf(noun.charAt(0)) >= 0 ? "an" : "a";
    }

    public static boolean isQuestion(String line) {
        return line.startsWith("why") || line.startsWith("how");
    }
}
