import java.util.*;

public class Train
{
    public static List<String> withoutEmpty(List<String> cars)
    {
        List<String> out = new ArrayList<>(cars);
        for (int i = 0; i < out.size(); i++)
        {
            if (out.get(i).equals("empty"))
            {
                out.remove(i);
            }
        }
        return out;
    }

    public static String describe(List<String> cars)
    {
        return String.join("-", cars);
    }

    public static int totalWeight(List<Integer> tonnes)
    {
        int sum = 0;
        for (int t : tonnes)
        {
            sum += t;
        }
        return sum;
    }
}
