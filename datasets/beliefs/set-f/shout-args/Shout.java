public class Shout {
    public static void main(String[] args) {
        if (args.length == 0) {
            System.out.println("Nothing to shout");
            return;
        }
        String s = "";
        for (int i = 1; i < args.length; i++) {
            s += args[i].toUpperCase() + " ";
        }
        System.out.println(s.trim());
        System.out.println(args.length + " words");
    }
}
