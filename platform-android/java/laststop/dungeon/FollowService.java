package laststop.dungeon;

import android.app.Notification;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.util.Log;

/** While it runs, with its notice, Android lets fixes reach a game that is off screen. */
public final class FollowService extends Service implements Runnable {
    private static final int NOTIFICATION = 2;
    /** In a tunnel no fix comes to show that the ride is over. */
    private static final long MILLIS_BETWEEN_TICKS = 15_000;
    private static final String NOTICE = "notice";

    private final Handler timer = new Handler(Looper.getMainLooper());

    static void start(Context context, String notice) {
        try {
            context.startService(new Intent(context, FollowService.class).putExtra(NOTICE, notice));
        } catch (IllegalStateException tooLate) {
            refused(tooLate);
        }
    }

    static void stop(Context context) {
        context.stopService(new Intent(context, FollowService.class));
    }

    /** The warning then keeps the time that the last forecast gave it. */
    private static void refused(RuntimeException cause) {
        Log.w(Shell.TAG, "the ride cannot be followed off screen", cause);
    }

    @Override public int onStartCommand(Intent intent, int flags, int id) {
        Notification.Builder notice = Alarms.notification(this, intent.getStringExtra(NOTICE)).setOngoing(true);
        Newer.setChannel(this, notice, "following", R.string.following, Newer.IMPORTANCE_LOW, null);
        try {
            startForeground(NOTIFICATION, notice.build());
            timer.removeCallbacks(this);
            timer.postDelayed(this, MILLIS_BETWEEN_TICKS);
        } catch (IllegalStateException | SecurityException notAllowed) {
            refused(notAllowed);
            stopSelf();
        }
        // A new process would know nothing of the trip.
        return START_NOT_STICKY;
    }

    @Override public void run() {
        timer.postDelayed(this, MILLIS_BETWEEN_TICKS);
        Game.tick();
    }

    @Override public void onDestroy() {
        timer.removeCallbacks(this);
    }

    @Override public IBinder onBind(Intent intent) {
        return null;
    }
}
