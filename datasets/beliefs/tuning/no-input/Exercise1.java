// Exercise 1: loops and arithmetic
public class Exercise1 {
    public static void main(String[] args) {
        System.out.println("Hello, World!");
        int total = 0;
        for (int i = 1; i < 100; i++) {
            total += i;
        }
        System.out.println("Total = " + total);
        System.out.println("Half of seven = " + 7 / 2);
    }
}
