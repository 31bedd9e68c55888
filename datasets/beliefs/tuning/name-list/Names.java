public class Names {
    public static String shortest(String[] names) {
        String s = names[0];
        for (int i = 1; i < names.length - 1; i++) {
            if (names[i].length() < s.length()) s = names[i];
        }
        return s;
    }

    public static int countStartingWith(String[] names, char letter) {
        int count = 0;
        for (String n : names) {
            if (n.charAt(0) == letter) count++;
        }
        return count;
    }

    public static boolean contains(String[] names, String target) {
        for (String n : names) {
            if (n.equalsIgnoreCase(target)) return true;
        }
        return false;
    }

    public static String[] splitName(String full) {
        return full.split(" ");
    }
}
