import java.util.*;

public class Barber
{
    private Map<Integer, String> diary = new HashMap<>();

    public void book(String client, int hour)
    {
        diary.put(hour, client);
    }

    public void cancel(int hour)
    {
        diary.remove(hour);
    }

    public String whoAt(int hour)
    {
        return diary.get(hour);
    }

    public int bookings()
    {
        return diary.size();
    }
}
