public class Thing {
    private final int[] a;
    private int b;

    public Thing(int c) {
        a = new int[c];
    }

    public void check(int x) {
        if (b == a.length) {
            throw new IllegalStateException("The stack is full");
        }
        a[b++] = x;
    }

    public int func() {
        if (b == 0) {
            throw new IllegalStateException("The stack is empty");
        }
        return a[--b];
    }

    public int b() {
        return b;
    }
}
