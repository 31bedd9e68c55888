public class Hen extends FarmAnimal {
    private int eggs;

    public Hen(String name) {
        super(name);
    }

    public String noise() {
        return "cluck cluck";
    }

    public void lay() {
        if (meals > 0) {
            eggs++;
        }
    }

    public int getEggs() {
        return eggs;
    }
}
