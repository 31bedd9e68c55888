public class Narcissistic {
    public static boolean checkNarcissistic(int num) {
        if (num < 0) {
            return false;
        }
        int digitCount = String.valueOf(num).length();
        long acc = 0;
        for (int temp = num; temp > 0; temp /= 10) {
            acc += (long) Math.pow(temp % 10, digitCount);
        }
        return acc == num;
    }
}
