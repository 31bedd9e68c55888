public class Hero {
    private final int maxHealth;
    private int health;

    public Hero(int maxHealth) {
        this.maxHealth = maxHealth;
        health = maxHealth;
    }

    public void hit(int damage) {
        health = Math.max(0, health - damage);
    }

    public void heal(int amount) {
        if (health > 0) {
            health = Math.min(maxHealth, health + amount);
        }
    }

    public int getHealth() {
        return health;
    }
}
