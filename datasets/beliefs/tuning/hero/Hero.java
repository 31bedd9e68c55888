public class Hero {
    public String name;
    public int health = 100;
    public int strength;

    public Hero(String name, int strength) {
        this.name = name;
        this.strength = strength;
    }

    public void takeDamage(int dmg) {
        health = health - dmg;
    }

    public void heal(int hp) {
        health += hp;
        if (health > 100) health = 100;
    }

    public void attack(Hero enemy) {
        enemy.takeDamage(strength);
    }

    public boolean isAlive() {
        return health >= 0;
    }
}
