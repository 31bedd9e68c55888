import java.io.*;
import java.util.ArrayList;

public class Todo {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        ArrayList<String> tasks = new ArrayList<>();
        System.out.println("Type your tasks, then done");
        String line = reader.readLine();
        while (!line.equals("done")) {
            if (line.equals("undo")) {
                tasks.remove(tasks.size() - 1);
            } else {
                tasks.add(line);
            }
            line = reader.readLine();
        }
        System.out.println(tasks.size() + " to do");
        for (int i = 0; i < tasks.size(); i++) {
            System.out.println(i + ". " + tasks.get(i));
        }
    }
}
