import java.util.*;

public class Shapes {
    public static String kind(double s1, double s2, double s3) {
        Set<Double> lengths = new HashSet<>();
        lengths.add(s1);
        lengths.add(s2);
        lengths.add(s3);
        switch (lengths.size()) {
            case 1:
                return "equilateral";
            case 2:
                return "isosceles";
            default:
                return "scalene";
        }
    }
}
