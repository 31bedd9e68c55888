/** A last-in, first-out stack with a fixed capacity. */
public class IntStack {
  private final int[] items;
  private int size;

  public IntStack(int capacity) {
    items = new int[capacity];
  }

  public void push(int value) {
    if (size == items.length) {
      throw new IllegalStateException("The stack is full");
    }
    items[size++] = value;
  }

  public int pop() {
    if (size == 0) {
      throw new IllegalStateException("The stack is empty");
    }
    return items[--size];
  }

  public int size() {
    return size;
  }
}
