public class Convert {
    public static void main(String[] args) {
        if (args.length != 2) {
            System.out.println("Expected an amount and a unit");
            return;
        }
        double amount = Double.parseDouble(args[0]);
        String unit = args[1];
        if (unit.equals("feet")) {
            System.out.println(amount * 12 + " inches");
        } else if (unit.equals("yards")) {
            System.out.println(amount * 3 + " inches");
        } else {
            System.out.println("Unknown unit " + unit);
        }
    }
}
