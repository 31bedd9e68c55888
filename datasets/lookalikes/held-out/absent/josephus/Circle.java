// second attempt
public class Circle {
    public static int survivor(int people, int step) {
        return people == 1 ? 1 : (survivor(people - 1, step) + step - 1) % people + 1;
    }
}
