public class DeliQueue {
    private int issued;
    private int called;

    public int takeTicket() {
        issued++;
        return issued;
    }

    public int callNext() {
        if (called >= issued) {
            return 0;
        }
        called++;
        return called;
    }

    public int waiting() {
        return issued - called;
    }
}
