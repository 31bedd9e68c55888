public class CaesarCipher {
  /** Moves each letter along the alphabet by the shift, and keeps everything else. */
  public static String encrypt(String message, int shift) {
    StringBuilder secret = new StringBuilder();
    for (char c : message.toCharArray()) {
      if (c >= 'a' && c <= 'z') {
        secret.append((char) ('a' + Math.floorMod(c - 'a' + shift, 26)));
      } else if (c >= 'A' && c <= 'Z') {
        secret.append((char) ('A' + Math.floorMod(c - 'A' + shift, 26)));
      } else {
        secret.append(c);
      }
    }
    return secret.toString();
  }
}
