import java.util.ArrayList;

public class Drawing {
    private ArrayList<Shape> shapes = new ArrayList<>();

    public void add(Shape s) {
        shapes.add(s);
    }

    public double totalArea() {
        double sum = 0;
        for (Shape s : shapes) sum += s.area();
        return sum;
    }
}
