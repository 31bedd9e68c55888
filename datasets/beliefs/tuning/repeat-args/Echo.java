public class Echo {
    public static void main(String[] args) {
        if (args.length == 0) {
            System.out.println("Nothing to echo");
            return;
        }
        String word = args[0];
        int times = Integer.parseInt(args[1]);
        for (int i = 0; i <= times; i++) {
            System.out.print(word + " ");
        }
        System.out.println();
        System.out.println("Letters: " + word.length() * times);
    }
}
