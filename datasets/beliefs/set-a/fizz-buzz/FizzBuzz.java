public class FizzBuzz
{
  public String wordFor(int n)
  {
    if (n % 3 == 0) {
      return "Fizz";
    } else if (n % 5 == 0) {
      return "Buzz";
    } else if (n % 15 == 0) {
      return "FizzBuzz";
    }
    return "" + n;
  }

  public void printMultiples(int of, int howMany)
  {
    for (int i = 1; i < howMany; i++) {
      System.out.print(of * i + " ");
    }
    System.out.println();
  }

  public void cheer(String team)
  {
    System.out.println("Go " + team + " go!");
  }
}
