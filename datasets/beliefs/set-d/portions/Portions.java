public class Portions {
    public static void main(String[] args) {
        if (args.length < 2) {
            System.out.println("Missing arguments");
            return;
        }
        int grams = Integer.parseInt(args[0]);
        int people = Integer.parseInt(args[1]);
        System.out.println(grams / people + " grams each");
    }
}
