public class CircleGame {
    public String say(int i) {
        String word = "";
        if (i % 3 == 0) word += "Fizz";
        if (i % 5 == 0) word += "Buzz";
        return word.equals("") ? word + i : word;
    }

    public static void main(String[] args) {
        CircleGame g = new CircleGame();
        for (int i = 1; i <= 100; i++) System.out.println(g.say(i));
    }
}
