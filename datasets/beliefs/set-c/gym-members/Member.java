public class Member {
    protected String name;
    protected int visits;

    public Member(String name) {
        this.name = name;
    }

    public void checkIn() {
        visits++;
    }

    public double monthlyBill() {
        return 20 + visits * 1.5;
    }
}
