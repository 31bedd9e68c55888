public class Weapon {
    private String name;
    private int damage;

    public Weapon(String name, int damage) {
        this.name = name;
        this.damage = damage;
    }

    public void sharpen() {
        int damage = this.damage + 2;
    }

    public int getDamage() {
        return damage;
    }

    public String toString() {
        return name + " +" + damage;
    }
}
