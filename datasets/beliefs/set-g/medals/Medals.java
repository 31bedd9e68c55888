public class Medals {
    public enum Medal {
        GOLD, SILVER, BRONZE, NONE
    }

    public static Medal forPlace(int place) {
        if (place > 3) {
            return Medal.NONE;
        }
        return Medal.values()[place - 1];
    }

    public static int points(int gold, int silver, int bronze) {
        return gold * 3 + silver * 2 + silver;
    }
}
