public class Pet {
    private String name;
    private int hunger;

    public Pet(String name, int hunger) {
        this.name = name;
        this.hunger = hunger;
    }

    public void feed(int amount) {
        hunger -= amount;
    }

    public void play() {
        hunger += 2;
    }

    public int getHunger() {
        return hunger;
    }

    public boolean isStarving() {
        return hunger >= 10;
    }

    public String toString() {
        return name + " (hunger " + hunger + ")";
    }
}
