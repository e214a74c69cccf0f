package android.app;

/** Since API 26. */
public final class NotificationChannel {
    public final String id;
    public final int importance;
    public long[] vibration;

    public NotificationChannel(String id, CharSequence name, int importance) {
        this.id = id;
        this.importance = importance;
    }

    public void setVibrationPattern(long[] pattern) {
        vibration = pattern;
    }
}
