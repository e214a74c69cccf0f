package laststop.dungeon;

import android.app.AlarmManager;
import android.app.Notification;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;

/** Get-off warnings. Android keeps them, so they come even if the game has been killed. */
public final class Alarms extends BroadcastReceiver {
    private static final int NOTIFICATION = 1;
    private static final int FLAGS = PendingIntent.FLAG_UPDATE_CURRENT | PendingIntent.FLAG_IMMUTABLE;
    private static final String TITLE = "title", BODY = "body", VIBRATION = "vibration";

    /** The time is counted from boot, so that no change of the date or zone moves it. */
    static void set(Context context, int slot, long atMillis, String title, String body, long[] vibration) {
        Intent intent = new Intent(context, Alarms.class)
                .putExtra(TITLE, title)
                .putExtra(BODY, body)
                .putExtra(VIBRATION, vibration);
        PendingIntent alarm = PendingIntent.getBroadcast(context, slot, intent, FLAGS);
        AlarmManager manager = context.getSystemService(AlarmManager.class);
        try {
            manager.setExactAndAllowWhileIdle(AlarmManager.ELAPSED_REALTIME_WAKEUP, atMillis, alarm);
        } catch (SecurityException withdrawn) {
            manager.setAndAllowWhileIdle(AlarmManager.ELAPSED_REALTIME_WAKEUP, atMillis, alarm);
        }
    }

    static void cancel(Context context, int slot) {
        PendingIntent alarm = PendingIntent.getBroadcast(context, slot, new Intent(context, Alarms.class), FLAGS);
        context.getSystemService(AlarmManager.class).cancel(alarm);
    }

    /** Takes down a warning that has been given. */
    static void dismiss(Context context) {
        context.getSystemService(NotificationManager.class).cancel(NOTIFICATION);
    }

    /** A notification that opens the game. */
    static Notification.Builder notification(Context context, String title) {
        Intent game = new Intent(context, GameActivity.class);
        return new Notification.Builder(context)
                .setSmallIcon(R.drawable.stop)
                .setContentTitle(title)
                .setContentIntent(PendingIntent.getActivity(context, 0, game, FLAGS));
    }

    @Override public void onReceive(Context context, Intent intent) {
        long[] vibration = intent.getLongArrayExtra(VIBRATION);
        Notification.Builder warning = notification(context, intent.getStringExtra(TITLE))
                .setContentText(intent.getStringExtra(BODY))
                .setCategory(Notification.CATEGORY_ALARM)
                .setVisibility(Notification.VISIBILITY_PUBLIC)
                .setAutoCancel(true)
                // Android 7 has no channels, and takes these three from the notification.
                .setPriority(Notification.PRIORITY_MAX)
                .setDefaults(Notification.DEFAULT_SOUND)
                .setVibrate(vibration);
        Newer.setChannel(context, warning, "warnings", R.string.warnings, Newer.IMPORTANCE_HIGH, vibration);
        context.getSystemService(NotificationManager.class).notify(NOTIFICATION, warning.build());
    }
}
