import java.util.ArrayList;

// second attempt
public class MyPile {
    private ArrayList<Integer> data = new ArrayList<>();
    private int max;

    public MyPile(int max) {
        this.max = max;
    }

    public void put(int x) {
        if (data.size() < max) data.add(x);
        else System.out.println("overflow");
    }

    public int takeTop() {
        return data.remove(data.size() - 1);
    }

    public int count() {
        return data.size();
    }

    public boolean isEmpty() {
        return data.isEmpty();
    }
}
