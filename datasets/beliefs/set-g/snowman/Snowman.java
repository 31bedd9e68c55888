public class Snowman {
    String name;
    double height;

    public Snowman(String name, double height) {
        name = name;
        this.height = height;
    }

    public void melt(double cm) {
        height -= cm;
    }

    public void addSnow(double cm) {
        height += cm;
    }

    public String getName() {
        return name;
    }

    public double getHeight() {
        return height;
    }

    public boolean isPuddle() {
        return height <= 0;
    }
}
