public class BinaryOnes {
    public static int countOnes(int number) {
        int count = 0;
        while (number > 0) {
            count += number % 2;
            number /= 2;
        }
        return count;
    }
}
