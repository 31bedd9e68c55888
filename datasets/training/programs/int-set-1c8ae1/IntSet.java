public class IntSet {
  private int[] items;
  private int size;

  public IntSet(int capacity) {
    items = new int[capacity];
  }

  public boolean contains(int v) {
    for (int i = 0; i < size; i++) if (items[i] == v) return true;
    return false;
  }

  public void add(int v) {
    if (!contains(v)) items[size++] = v;
  }

  public int size() {
    return size;
  }
}
