// second attempt
public class History {
    public static int century(int year) {
        return (year + 99) / 100;
    }

    public static void main(String[] args) {
        System.out.println(century(1905));
    }
}
