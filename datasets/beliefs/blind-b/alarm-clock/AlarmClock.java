public class AlarmClock {
    private int hour;
    private int minute;
    private int alarmHour = -1;
    private int alarmMinute = -1;

    public AlarmClock(int hour, int minute) {
        this.hour = hour;
        this.minute = minute;
    }

    public void advance(int minutes) {
        minute += minutes;
        if (minute >= 60) {
            minute -= 60;
            hour = (hour + 1) % 24;
        }
    }

    public void setAlarm(int h, int m) {
        alarmHour = h;
        alarmMinute = m;
    }

    public boolean isRinging() {
        return hour == alarmHour && minute == alarmMinute;
    }

    public int getHour() {
        return hour;
    }

    public int getMinute() {
        return minute;
    }

    public String toString() {
        return String.format("%02d:%02d", hour, minute);
    }
}
