public class Lyrics {

    static void bottles(int n) {
        System.out.println(n + " green bottles hanging on the wall");
    }

    static void birthday(String name, int age) {
        System.out.println("Happy birthday dear " + name);
        System.out.println("Next year you will be " + age + 1);
    }

    static void spellOut(String word) {
        for (int i = 0; i < word.length(); i++) {
            System.out.print(word.toUpperCase().charAt(i) + " ");
        }
        System.out.println();
    }
}
