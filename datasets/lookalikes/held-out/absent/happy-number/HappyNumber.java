public class HappyNumber {
    public static boolean isHappy(int number) {
        while (number != 1 && number != 4 && number != 0) {
            int sum = 0;
            for (int rest = number; rest > 0; rest /= 10) sum += (rest % 10) * (rest % 10);
            number = sum;
        }
        return number == 1;
    }
}
