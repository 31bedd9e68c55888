public class FarmAnimal {
    protected String name;
    protected int meals;

    public FarmAnimal(String name) {
        this.name = name;
    }

    public void feed() {
        meals++;
    }

    public String noise() {
        return "silence";
    }

    public int legs() {
        return 4;
    }

    public int getMeals() {
        return meals;
    }
}
