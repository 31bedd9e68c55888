public class Hero {
    private String name;
    private int health;
    private Weapon weapon;

    public Hero(String name, int health) {
        this.name = name;
        this.health = health;
    }

    public void takeDamage(int amount) {
        health = health - amount;
    }

    public void drinkPotion() {
        health = health + 15;
    }

    public void equip(Weapon w) {
        weapon = w;
    }

    public int attackPower() {
        return 5 + weapon.getDamage();
    }

    public int getHealth() {
        return health;
    }

    public boolean isAlive() {
        return health >= 0;
    }
}
