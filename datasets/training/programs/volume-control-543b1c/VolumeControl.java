/** A volume from 0 to 10 that is silent while muted. */
public class VolumeControl {
  private static final int MAX_LEVEL = 10;
  private int level;
  private boolean muted;

  public VolumeControl(int level) {
    if (level < 0 || level > MAX_LEVEL) {
      throw new IllegalArgumentException("Level must be from 0 to 10");
    }
    this.level = level;
  }

  public void up() {
    level = Math.min(MAX_LEVEL, level + 1);
  }

  public void down() {
    level = Math.max(0, level - 1);
  }

  public void toggleMute() {
    muted = !muted;
  }

  public int getVolume() {
    return muted ? 0 : level;
  }
}
