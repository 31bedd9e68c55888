public class Battle {

    public static double multiplier(Element attacker, Element defender) {
        if (attacker == Element.WATER && defender == Element.FIRE) return 2;
        if (attacker == Element.FIRE && defender == Element.GRASS) return 2;
        if (attacker == defender) return 1 / 2;
        return 1;
    }

    public static Element weakness(Element type) {
        switch (type) {
            case FIRE: return Element.WATER;
            case WATER: return Element.GRASS;
            default: return Element.FIRE;
        }
    }
}
