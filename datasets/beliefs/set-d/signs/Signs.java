public class Signs {
    public static void shout(String msg) {
        System.out.println(msg.toUpperCase() + "!");
    }

    public static void sale(String item, int pct) {
        System.out.println(item + " now " + pct + " percent off");
    }

    public static void hours(int h) {
        if (h >= 9 && h < 17) {
            System.out.println("Come on in");
        } else {
            System.out.println("Sorry we are shut");
        }
    }
}
