public class DigitTricks
{
    public static int digitProduct(int n)
    {
        int product = 1;
        while (n > 0)
        {
            product = product * (n % 10);
            n = n / 10;
        }
        return product;
    }

    public static int countDigits(long n)
    {
        int count = 0;
        while (n != 0)
        {
            count++;
            n /= 10;
        }
        return count;
    }

    public static int flip(int n)
    {
        int flipped = 0;
        for (; n > 0; n /= 10)
            flipped = flipped * 10 + n % 10;
        return flipped;
    }
}
