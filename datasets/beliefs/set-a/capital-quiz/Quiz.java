import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Quiz {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("What is the capital of Australia?");
        String answer = reader.readLine();
        if (answer.equals("Canberra")) {
            System.out.println("Correct, well done");
        } else if (answer == "Sydney") {
            System.out.println("Common mistake");
        } else {
            System.out.println("Incorrect");
        }
    }
}
