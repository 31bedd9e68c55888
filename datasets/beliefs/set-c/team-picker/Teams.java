public class Teams {
    // java Teams players teamSize
    public static void main(String[] args) {
        if (args.length == 0) {
            System.out.println("Missing arguments");
            return;
        }
        int players = Integer.parseInt(args[0]);
        int size = Integer.parseInt(args[1]);
        System.out.println(players / size + " teams");
        System.out.println(size % players + " on the bench");
    }
}
