public class Hero {
    private String name;
    private int health = 100;
    private int strength;

    public Hero(String name, int strength) {
        this.name = name;
        this.strength = strength;
    }

    public void takeDamage(int amount) {
        health = Math.max(0, health - amount);
    }

    public void attack(Hero other) {
        if (isAlive()) {
            other.takeDamage(strength);
        }
    }

    public void drink(Potion p) {
        health = Math.min(100, health + p.use());
    }

    public boolean isAlive() {
        return health > 0;
    }

    public int getHealth() {
        return health;
    }

    public String toString() {
        return name + " (" + health + " HP)";
    }
}
