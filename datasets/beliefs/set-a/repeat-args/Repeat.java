public class Repeat {
    public static void main(String[] args) {
        if (args.length < 1) {
            System.out.println("Give me a word and a number");
            return;
        }
        int times = Integer.parseInt(args[1]);
        for (int i = 0; i <= times; i++) {
            System.out.print(args[0] + " ");
        }
        System.out.println();
        System.out.println("Letters printed: " + args[0].length() * times);
    }
}
