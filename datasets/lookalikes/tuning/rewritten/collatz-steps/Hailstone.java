public class Hailstone {
    public static int howLong(long x) {
        if (x == 1) return 0;
        if (x % 2 == 1) return 1 + howLong(x * 3 + 1);
        return 1 + howLong(x / 2);
    }

    public static void main(String[] args) {
        for (int i = 1; i < 10; i++) System.out.println(i + " takes " + howLong(i));
    }
}
