// Exercise 4
public class Converter {
  public static long convert(String binary) {
    long answer = 0;
    long weight = 1;
    for (int p = binary.length() - 1; p >= 0; p--) {
      if (binary.charAt(p) == '1') answer += weight;
      weight *= 2;
    }
    return answer;
  }

  public static void main(String[] args) {
    System.out.println("1011 is " + convert("1011"));
  }
}
