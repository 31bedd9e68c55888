public class Circle implements Shape {
    private double r;

    public Circle(double r) {
        this.r = r;
    }

    public double area() {
        return 2 * Math.PI * r;
    }
}
