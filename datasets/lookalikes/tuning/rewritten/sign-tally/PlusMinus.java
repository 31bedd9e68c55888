import java.util.ArrayList;
import java.util.Scanner;

public class PlusMinus {
  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    ArrayList<Integer> all = new ArrayList<>();
    System.out.println("Type some integers, finish with 0");
    int v = reader.nextInt();
    while (v != 0) {
      all.add(v);
      v = reader.nextInt();
    }
    int below = 0;
    for (int a : all) if (a < 0) below++;
    System.out.println((all.size() - below) + " above zero and " + below + " below zero");
  }
}
