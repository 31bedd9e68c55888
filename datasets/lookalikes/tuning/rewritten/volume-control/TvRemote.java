public class TvRemote {
  private int vol;
  private int saved = -1;

  public TvRemote(int start) {
    vol = start;
  }

  public void plus() {
    if (vol < 10) vol++;
  }

  public void minus() {
    if (vol > 0) vol--;
  }

  public void mute() {
    if (saved == -1) {
      saved = vol;
      vol = 0;
    } else {
      vol = saved;
      saved = -1;
    }
  }

  public int sound() {
    return vol;
  }
}
