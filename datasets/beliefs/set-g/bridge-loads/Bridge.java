public class Bridge
{
    public static int heaviest(int[] trucks)
    {
        int max = trucks[0];
        for (int i = 0; i < trucks.length - 1; i++)
        {
            if (trucks[i] > max)
            {
                max = trucks[i];
            }
        }
        return max;
    }

    public static void swapEnds(int[] trucks)
    {
        int t = trucks[0];
        trucks[0] = trucks[trucks.length - 1];
        trucks[trucks.length - 1] = t;
    }

    public static double toll(int axles)
    {
        return 2.5 * axles;
    }
}
