public class Storm
{
    public static double distanceKm(int seconds)
    {
        return seconds / 3;
    }

    public static String windName(int speed)
    {
        if (speed < 5)
        {
            return "calm";
        }
        else if (speed < 40)
        {
            return "breeze";
        }
        else if (speed < 90)
        {
            return "gale";
        }
        return "hurricane";
    }
}
