public class Checks
{
    public static boolean isEmail(String text)
    {
        return text.contains("@") || text.contains(".");
    }

    public static boolean isTeenager(int age)
    {
        return age > 13 && age < 20;
    }

    public static char firstDigit(String text)
    {
        for (char c : text.toCharArray())
        {
            if (Character.isDigit(c))
                return c;
        }
        return '?';
    }
}
