import java.util.LinkedList;

public class Line<T> {
    private LinkedList<T> items = new LinkedList<>();

    public void enqueue(T item) {
        items.addLast(item);
    }

    public T dequeue() {
        return items.removeFirst();
    }

    public T front() {
        return items.peekLast();
    }

    public int length() {
        return items.size();
    }
}
