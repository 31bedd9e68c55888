// Lab 3 - while loops
public class Lab3 {

  static int sumDigits(int n) {
    int s = 0;
    while (n > 0) {
      s += n % 10;
      n /= 10;
    }
    return s;
  }

  static int countDigits(long n) {
    int c = 0;
    while (n != 0) {
      c++;
      n = n / 10;
    }
    return c;
  }

  static int reverseNumber(int n) {
    int r = 0;
    while (n != 0) {
      r = r * 10 + n % 10;
      n = n / 10;
    }
    return r;
  }
}
