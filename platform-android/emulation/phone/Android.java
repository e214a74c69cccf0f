package phone;

import static phone.Calls.effect;
import static phone.Calls.give;
import static phone.Calls.properties;
import static phone.Calls.rule;
import static phone.Calls.with;

import android.app.AlertDialog;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.PendingIntent;
import android.app.Service;
import android.content.ClipData;
import android.content.ComponentName;
import android.content.Context;
import android.content.DialogInterface;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.location.LocationListener;
import android.net.Uri;
import android.os.Build;
import android.text.Editable;
import android.view.SurfaceHolder;
import android.view.View;
import android.view.Window;
import android.view.WindowManager;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import laststop.dungeon.FollowService;

/** The parts of Android that the app uses, with the conditions that Android's reference sets on them. */
final class Android {
    static final String FINE = "android.permission.ACCESS_FINE_LOCATION";
    static final String COARSE = "android.permission.ACCESS_COARSE_LOCATION";
    static final String NOTIFY = "android.permission.POST_NOTIFICATIONS";
    static final File SAVES = new File("no_backup").getAbsoluteFile();
    static final Context CONTEXT = with(Context.class);

    record Alarm(long atMillis, Intent intent) {}

    // What the player has set.
    static final Set<String> granted = ConcurrentHashMap.newKeySet();
    static volatile boolean locationIsOn = true;
    static volatile boolean isInFront;
    static volatile ClipData clipboard;

    // What the app has asked for.
    static volatile List<String> question = List.of();
    static final Map<String, LocationListener> listeners = new ConcurrentHashMap<>();
    static final Map<Object, Alarm> alarms = new ConcurrentHashMap<>();
    static final Map<Object, Notification> notifications = new ConcurrentHashMap<>();
    static final Map<String, NotificationChannel> channels = new ConcurrentHashMap<>();
    static final List<Intent> launched = new CopyOnWriteArrayList<>();
    static final List<long[]> vibrations = new CopyOnWriteArrayList<>();
    static volatile Service service;
    static volatile AlertDialog dialog;
    static volatile OnBackInvokedCallback backCallback;
    static volatile boolean isAwake, wasHeard, wasLeft, wasKilled;

    private static final Map<Object, Future<?>> timers = new ConcurrentHashMap<>();

    private Android() {}

    static void boot(int api) {
        Build.VERSION.SDK_INT = api;
        Shim.loadGame();
        process();
        intents();
        windows();
        location();
        warnings();
        sound();
        text();
        files();
    }

    private static void process() {
        rule("Context.getApplicationContext ContextWrapper.getApplicationContext View.getContext",
                (self, in) -> CONTEXT);
        rule("Context.getSystemService", (self, in) -> with((Class<?>) in[0]));
        rule("Context.getString Context.getPackageName", (self, in) -> "laststop.dungeon");
        rule("ContextWrapper.getNoBackupFilesDir", (self, in) -> SAVES);
        rule("Looper.getMainLooper", (self, in) -> null);
        rule("Process.myPid", (self, in) -> 1);
        rule("SystemClock.elapsedRealtimeNanos", (self, in) -> Shim.nanos());
        rule("Handler.post Handler.postDelayed", (self, in) -> {
            long delay = in.length > 1 ? (long) in[1] : 0;
            timers.put(in[0], Phone.MAIN.schedule(Phone.fatal((Runnable) in[0]), delay, TimeUnit.MILLISECONDS));
            return true;
        });
        effect("Handler.removeCallbacks", (self, in) -> timers.computeIfPresent(in[0], (job, timer) -> {
            timer.cancel(false);
            return null;
        }));
        effect("Process.killProcess", (self, in) -> {
            wasKilled = true;
            Thread.currentThread().join();
        });
    }

    private static void intents() {
        effect("Intent.<init>", (self, in) -> give(self,
                "Flags", 0, "DataString", null, "Action", in[0] instanceof String ? in[0] : null));
        rule("Intent.putExtra", (self, in) -> give(self, (String) in[0], in[1]));
        rule("Intent.addFlags", (self, in) -> give(self, "Flags", ((Intent) self).getFlags() | (int) in[0]));
        rule("Intent.getStringExtra Intent.getCharSequenceExtra Intent.getLongArrayExtra",
                (self, in) -> properties(self).get(in[0]));
        rule("Intent.createChooser",
                (self, in) -> new Intent(Intent.ACTION_CHOOSER).putExtra(Intent.EXTRA_INTENT, (Intent) in[0]));
        rule("Intent.makeRestartActivityTask",
                (self, in) -> new Intent(Intent.ACTION_MAIN).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
        rule("Uri.parse", (self, in) -> with(Uri.class));
        rule("PendingIntent.getActivity PendingIntent.getBroadcast", (self, in) -> {
            demand(((int) in[3] & PendingIntent.FLAG_IMMUTABLE) != 0, "a PendingIntent states that it is immutable");
            return with(PendingIntent.class, "Code", in[1], "Intent", in[2]);
        });
        effect("Context.startActivity", (self, in) -> {
            demand((((Intent) in[0]).getFlags() & Intent.FLAG_ACTIVITY_NEW_TASK) != 0,
                    "a Context starts only new tasks");
            launched.add((Intent) in[0]);
        });
    }

    private static void windows() {
        Window window = with(Window.class,
                "DecorView", with(View.class), "Attributes", with(WindowManager.LayoutParams.class));
        rule("Activity.getWindow Dialog.getWindow", (self, in) -> window);
        effect("Activity.onCreate Activity.onNewIntent Activity.onResume Activity.onPause Activity.onDestroy",
                (self, in) -> {});
        effect("Activity.onWindowFocusChanged SurfaceHolder.addCallback", (self, in) -> {});
        effect("View.setKeepScreenOn", (self, in) -> isAwake = (boolean) in[0]);
        rule("SurfaceView.getHolder", (self, in) -> with(SurfaceHolder.class, "Surface", null));
        rule("Activity.moveTaskToBack", (self, in) -> wasLeft = true);
        rule("Activity.getOnBackInvokedDispatcher", (self, in) -> {
            demand(Build.VERSION.SDK_INT >= 33, "back callbacks came with API 33");
            return (OnBackInvokedDispatcher) (priority, callback) -> backCallback = callback;
        });
        rule("MotionEvent.getPointerId", (self, in) -> ((int[]) properties(self).get("Ids"))[(int) in[0]]);
    }

    private static void location() {
        rule("Context.checkSelfPermission", (self, in) ->
                granted.contains(in[0]) ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED);
        rule("Activity.shouldShowRequestPermissionRationale", (self, in) -> false);
        effect("Activity.requestPermissions", (self, in) -> {
            demand(isInFront && question.isEmpty(), "permissions are asked for in front, one question at a time");
            question = List.of((String[]) in[0]);
        });
        rule("LocationManager.getAllProviders", (self, in) -> List.of("passive", "network", "gps"));
        rule("LocationManager.isProviderEnabled", (self, in) -> locationIsOn);
        rule("Location.hasAccuracy Location.hasSpeed", (self, in) -> true);
        effect("LocationManager.removeUpdates", (self, in) -> listeners.clear());
        effect("LocationManager.requestLocationUpdates", (self, in) -> {
            demand(granted.contains(in[0].equals("gps") ? FINE : COARSE), in[0] + " fixes need their permission");
            listeners.put((String) in[0], (LocationListener) in[3]);
        });

        rule("Context.startService", (self, in) -> {
            demand(isInFront, "a service starts only from the front");
            Phone.MAIN.execute(Phone.fatal(() -> {
                if (service == null) service = new FollowService();
                service.onStartCommand((Intent) in[0], 0, 0);
            }));
            return with(ComponentName.class);
        });
        effect("Service.startForeground", (self, in) -> {
            if (!granted.contains(COARSE)) throw new SecurityException("a location service needs the permission");
            post(in[0], (Notification) in[1]);
            give(self, "Notification", in[0]);
        });
        rule("Context.stopService Service.stopSelf", (self, in) -> Phone.MAIN.submit(Phone.fatal(() -> {
            if (service == null) return;
            service.onDestroy();
            notifications.remove(properties(service).getOrDefault("Notification", ""));
            service = null;
        })) != null);
        rule("Log.w", (self, in) -> {
            System.err.println("  [" + in[0] + "] " + in[1]);
            return 0;
        });
    }

    private static void warnings() {
        effect("AlarmManager.setExactAndAllowWhileIdle", (self, in) -> alarms.put(
                properties(in[2]).get("Code"), new Alarm((long) in[1], (Intent) properties(in[2]).get("Intent"))));
        effect("AlarmManager.cancel", (self, in) -> alarms.remove(properties(in[0]).get("Code")));
        effect("NotificationManager.notify", (self, in) -> post(in[0], (Notification) in[1]));
        effect("NotificationManager.cancel", (self, in) -> notifications.remove(in[0]));
        effect("NotificationManager.createNotificationChannel", (self, in) -> {
            demand(Build.VERSION.SDK_INT >= 26, "channels came with API 26");
            channels.put(((NotificationChannel) in[0]).id, (NotificationChannel) in[0]);
        });
        rule("Vibrator.hasVibrator", (self, in) -> true);
        effect("Vibrator.vibrate", (self, in) -> vibrations.add((long[]) in[0]));
    }

    private static void post(Object id, Notification notification) {
        Map<String, Object> parts = properties(notification);
        demand(parts.containsKey("SmallIcon"), "a notification has an icon");
        demand(Build.VERSION.SDK_INT < 26 || channels.containsKey(parts.getOrDefault("ChannelId", "")),
                "a notification has a channel");
        notifications.put(id, notification);
    }

    private static void sound() {
        effect("AudioTrack.play AudioTrack.release", (self, in) -> {});
        rule("AudioManager.getActivePlaybackConfigurations", (self, in) -> List.of());
        rule("AudioTrack.write", (self, in) -> {
            for (float sample : (float[]) in[0]) wasHeard |= sample != 0;
            Phone.sleep((int) in[2] / 44);
            return in[2];
        });
    }

    private static void text() {
        rule("View.requestFocus", (self, in) -> true);
        effect("EditText.selectAll", (self, in) -> {});
        rule("EditText.getText", (self, in) -> with(Editable.class, "Text", properties(self).get("Text")));
        rule("Editable.toString", (self, in) -> properties(self).get("Text"));
        rule("AlertDialog$Builder.setPositiveButton", (self, in) -> give(self, "Accept", in[1]));
        effect("Dialog.show", (self, in) -> dialog = (AlertDialog) self);
        effect("Dialog.dismiss", (self, in) -> {
            if (dialog != self) return;
            dialog = null;
            var listener = (DialogInterface.OnDismissListener) properties(self).get("OnDismissListener");
            listener.onDismiss((AlertDialog) self);
        });

        rule("ClipData.newPlainText",
                (self, in) -> with(ClipData.class, "ItemCount", 1, "ItemAt", with(ClipData.Item.class, "Text", in[1])));
        rule("ClipData$Item.coerceToText", (self, in) -> properties(self).get("Text"));
        rule("ClipboardManager.getPrimaryClip", (self, in) -> clipboard);
        effect("ClipboardManager.setPrimaryClip", (self, in) -> clipboard = (ClipData) in[0]);
    }

    private static void files() {
        rule("Context.getCacheDir", (self, in) -> new File("."));
        rule("Uri.encode", (self, in) -> in[0]);
        rule("Intent.addCategory", (self, in) -> self);
        effect("Activity.startActivityForResult", (self, in) -> launched.add((Intent) in[0]));
    }

    private static void demand(boolean holds, String rule) {
        if (!holds) throw Phone.fail("the app broke Android's rule that " + rule);
    }
}
