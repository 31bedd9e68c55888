public class Levels {

    public static int levelFor(int xp) {
        if (xp < 0) throw new IllegalArgumentException("negative xp");
        return xp / 100 + 1;
    }

    public static int clampHealth(int health) {
        if (health > 100) health = 100;
        if (health < 0) health = 1;
        return health;
    }

    public static int clampMana(int mana) {
        return Math.max(0, Math.min(mana, 80));
    }

    public static long highScore(int coins, int multiplier) {
        return coins * multiplier;
    }
}
