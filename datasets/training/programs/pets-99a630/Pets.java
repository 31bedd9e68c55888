public class Pets {
  public static int humanAge(int dogAge) {
    if (dogAge <= 2) return dogAge * 12;
    return 24 + (dogAge - 2) * 4;
  }

  public static void main(String[] args) {
    System.out.println(humanAge(6));
  }
}
