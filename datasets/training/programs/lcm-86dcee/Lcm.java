// Week 6 lab
public class Lcm {
    public static int lcm(int a, int b) {
        int multiple = a;
        while (multiple % b != 0) multiple += a;
        return multiple;
    }
}
