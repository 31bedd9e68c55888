import java.io.*;

public class Carpet {
    public static void main(String[] args) throws IOException {
        BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Room length: ");
        int len = Integer.parseInt(r.readLine());
        System.out.print("Room width: ");
        int wid = Integer.parseInt(r.readLine());
        System.out.print("Underlay (y/n): ");
        boolean under = r.readLine().equals("y");
        int cost = len * wid * 20;
        if (under) {
            cost += len + wid * 5;
        }
        System.out.println("Quote: " + cost);
    }
}
