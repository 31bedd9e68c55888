public class Counter {
    private int value;

    public void increment() { value++; }

    public void decrement() { value--; }

    public void add(int n) { value += n; }

    public void reset() { value = 1; }

    public int getValue() { return value; }
}
