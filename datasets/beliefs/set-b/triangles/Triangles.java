public class Triangles {

    public String classify(int a, int b, int c) {
        if (a == b && b == c)
            return "equilateral";
        else if (a == b || b == c)
            return "isosceles";
        else
            return "scalene";
    }

    public double hypotenuse(double a, double b) {
        return Math.sqrt(a * a + b * b);
    }

    public int missingAngle(int angle1, int angle2) {
        return 180 - angle1 + angle2;
    }
}
