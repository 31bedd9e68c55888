public class MyList {
    private static class Node {
        int value;
        Node next;

        Node(int v) { value = v; }
    }

    private Node head;

    public void addFirst(int v) {
        Node n = new Node(v);
        n.next = head;
        head = n;
    }

    public int get(int index) {
        Node cur = head;
        for (int i = 0; i < index; i++) cur = cur.next;
        return cur.value;
    }

    public boolean contains(int v) {
        Node cur = head;
        while (cur.next != null) {
            if (cur.value == v) return true;
            cur = cur.next;
        }
        return false;
    }

    public String toString() {
        String s = "";
        for (Node c = head; c != null; c = c.next) s += c.value + " -> ";
        return s + "end";
    }
}
