import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Tallest {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("How many people? ");
        int n = Integer.parseInt(br.readLine());
        int tallest = 0;
        int shortest = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Height in cm: ");
            int h = Integer.parseInt(br.readLine());
            if (h > tallest) tallest = h;
            if (h < shortest) shortest = h;
        }
        System.out.println("Tallest is " + tallest);
        System.out.println("Shortest is " + shortest);
    }
}
