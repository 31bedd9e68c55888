public class StudentMember extends Member {
    private int discount;

    public StudentMember(String name, int discount) {
        super(name);
        discount = discount;
    }

    @Override
    public double monthlyBill() {
        return super.monthlyBill() - discount;
    }
}
