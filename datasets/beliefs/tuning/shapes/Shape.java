public interface Shape {
    double area();

    default boolean biggerThan(Shape other) {
        return area() > other.area();
    }
}
