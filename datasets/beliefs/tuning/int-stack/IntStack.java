public class IntStack {
    private int[] data;
    private int top = 0;

    public IntStack(int capacity) {
        data = new int[capacity];
    }

    public void push(int x) {
        data[top++] = x;
    }

    public int pop() {
        if (top == 0) {
            throw new IllegalStateException("stack is empty");
        }
        return data[--top];
    }

    public int peek() {
        return data[top];
    }

    public int size() {
        return top;
    }

    public boolean isEmpty() {
        return top == 0;
    }
}
