public class Strand {
  public static double gcShare(String dna) {
    int n = 0;
    for (char base : dna.toCharArray()) if (base == 'G' || base == 'C') n++;
    return (double) n / dna.length();
  }
}
