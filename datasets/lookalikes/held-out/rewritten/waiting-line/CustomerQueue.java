// Exercise 9
public class CustomerQueue {
    private String[] slots = new String[100];
    private int head = 0, tail = 0;

    public void enqueue(String who) {
        slots[tail] = who;
        tail++;
    }

    public String dequeue() {
        if (head == tail) return null;
        return slots[head++];
    }

    public int howMany() {
        return tail - head;
    }
}
