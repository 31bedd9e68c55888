// Exercise 8
public class Repeats {
    public static boolean hasDuplicates(int[] numbers) {
        for (int i = 0; i < numbers.length; i++)
            for (int j = 0; j < i; j++) if (numbers[i] == numbers[j]) return true;
        return false;
    }
}
