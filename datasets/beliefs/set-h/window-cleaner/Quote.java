public class Quote {
    public static void main(String[] args) {
        if (args.length < 2) {
            System.out.println("Please give a building and a number of windows");
            return;
        }
        int windows = Integer.parseInt(args[1]);
        if (args[0].equals("house")) {
            System.out.println("Price: " + windows * 3);
        } else if (args[0].equals("shop")) {
            System.out.println("Price: " + windows * 5);
        } else {
            System.out.println("We dont clean those");
        }
    }
}
