public class Employee {
    protected String name;
    protected double salary; // per month

    public Employee(String name, double salary) {
        this.name = name;
        this.salary = salary;
    }

    public String getName() {
        return name;
    }

    public double getSalary() {
        return salary;
    }

    public void giveRaise(int percent) {
        salary = salary + salary * (percent / 100);
    }

    public double yearlyPay() {
        return salary * 12;
    }
}
