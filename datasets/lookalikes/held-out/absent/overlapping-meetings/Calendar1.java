// Exercise 12
public class Calendar1 {
    public static boolean clash(int start1, int end1, int start2, int end2) {
        return start1 < end2 && start2 < end1;
    }
}
