// Week 6 lab
public class OldNumbers {
    static String digit(int d, String one, String five, String ten) {
        if (d == 9) return one + ten;
        if (d == 4) return one + five;
        return (d >= 5 ? five : "") + one.repeat(d % 5);
    }

    public static String roman(int year) {
        return "M".repeat(year / 1000)
                + digit(year / 100 % 10, "C", "D", "M")
                + digit(year / 10 % 10, "X", "L", "C")
                + digit(year % 10, "I", "V", "X");
    }
}
