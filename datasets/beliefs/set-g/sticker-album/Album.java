import java.util.*;

public class Album
{
    private final int size;
    private final List<Integer> stuck = new ArrayList<>();

    public Album(int size)
    {
        this.size = size;
    }

    public void stick(int number)
    {
        stuck.add(number);
    }

    public boolean has(int number)
    {
        return stuck.contains(number);
    }

    public int missing()
    {
        return size - stuck.size();
    }
}
