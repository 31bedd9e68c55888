public class FreezerLog {
    private int readings = 0;
    private int highest = Integer.MIN_VALUE;
    private int alarmCount = 0;

    public void record(int degrees) {
        readings++;
        if (degrees > highest) {
            highest = degrees;
        }
        if (degrees > -15) {
            alarmCount++;
        }
    }

    public int warmest() {
        if (readings == 0) {
            throw new IllegalStateException("no readings");
        }
        return highest;
    }

    public int alarms() {
        return alarmCount;
    }
}
