public class Triangles
{
    public static String classify(int a, int b, int c)
    {
        if (a == b && b == c)
            return "equilateral";
        else if (a == b || b == c)
            return "isosceles";
        else
            return "scalene";
    }

    public static double hyp(double a, double b)
    {
        return Math.sqrt(a * a + b * b);
    }
}
