import java.util.*;

public class Chores
{
    static int minutesFor(Map<String, Integer> rota, String person)
    {
        return rota.get(person);
    }

    static String busiest(Map<String, Integer> rota)
    {
        String who = null;
        int most = 0;
        for (String p : rota.keySet())
        {
            if (rota.get(p) > most)
            {
                most = rota.get(p);
                who = p;
            }
        }
        return who;
    }

    static double pocketMoney(int jobs, boolean tidyRoom)
    {
        double m = jobs * 1.5;
        if (tidyRoom = true)
        {
            m += 2;
        }
        return m;
    }
}
