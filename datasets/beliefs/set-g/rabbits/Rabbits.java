public class Rabbits
{
    public static long population(int start, int years)
    {
        if (years == 0)
        {
            return start;
        }
        return 3 * population(start, years - 1);
    }

    public static int hutches(int rabbits)
    {
        return rabbits / 4;
    }
}
