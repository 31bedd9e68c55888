public class Plurals {
    public static String plural(String noun) {
        if (noun.endsWith("s") || noun.endsWith("x") || noun.endsWith("z")
                || noun.endsWith("ch") || noun.endsWith("sh")) {
            return noun + "es";
        }
        char before = noun.charAt(noun.length() - 2);
        if (noun.endsWith("y") && "aeiou".indexOf(before) <= 0) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + "s";
    }
}
