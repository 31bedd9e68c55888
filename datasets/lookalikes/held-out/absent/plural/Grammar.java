public class Grammar {
    public String plural(String noun) {
        if (noun.endsWith("s") || noun.endsWith("ch") || noun.endsWith("x")) return noun + "es";
        if (noun.matches(".*[^aeiou]y")) return noun.substring(0, noun.length() - 1) + "ies";
        return noun + "s";
    }
}
