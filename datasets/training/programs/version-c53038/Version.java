/** A release number such as 2.10.3. */
public class Version implements Comparable<Version> {
  private final int major;
  private final int minor;
  private final int patch;

  public Version(int major, int minor, int patch) {
    if (major < 0 || minor < 0 || patch < 0) {
      throw new IllegalArgumentException("Negative part");
    }
    this.major = major;
    this.minor = minor;
    this.patch = patch;
  }

  public static Version parse(String text) {
    String[] parts = text.trim().split("\\.", -1);
    if (parts.length != 3) {
      throw new IllegalArgumentException("Expected three parts: " + text);
    }
    return new Version(
        Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
  }

  /** Returns the next minor release, whose patch number starts again at zero. */
  public Version nextMinor() {
    return new Version(major, minor + 1, patch);
  }

  public boolean isStable() {
    return major > 0;
  }

  public int getMinor() {
    return minor;
  }

  public int getPatch() {
    return patch;
  }

  @Override
  public int compareTo(Version other) {
    if (major != other.major) {
      return Integer.compare(major, other.major);
    }
    if (minor != other.minor) {
      return Integer.compare(minor, other.minor);
    }
    return Integer.compare(patch, other.patch);
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }
}
