package laststop.dungeon;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.media.AudioAttributes;
import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.os.Vibrator;
import android.provider.Settings;

/**
 * What Rust asks of Android, for the life of the process.
 *
 * <p>Its calls come on any thread, and never wait for the main one, which may be waiting for the game.
 */
final class Shell {
    static final String TAG = "laststop";

    private static Shell only;

    private final Context context;
    private final Handler main = new Handler(Looper.getMainLooper());
    private final Vibrator vibrator;
    private final Permissions permissions;
    private final Locator locator;
    private final Runnable refresh = new Runnable() {
        @Override public void run() {
            refresh();
        }
    };

    private volatile int millisBetweenFixes;
    private volatile boolean awake;
    // These belong to the main thread.
    private Activity activity;
    private boolean resumed;
    private TextPrompt prompt;

    private Shell(Context context) {
        this.context = context;
        vibrator = context.getSystemService(Vibrator.class);
        permissions = new Permissions(context);
        locator = new Locator(context, permissions);
    }

    static Shell of(Context any) {
        if (only == null) {
            only = new Shell(any.getApplicationContext());
            // The saves tell where the player lives and works, so they stay out of every backup.
            Game.attach(only, any.getNoBackupFilesDir().getPath(), only.vibrator.hasVibrator());
        }
        return only;
    }

    // From the activity.

    void resume(Activity shown) {
        activity = shown;
        resumed = true;
        Alarms.dismiss(context);
        Game.show(true);
        refresh();
    }

    void pause() {
        resumed = false;
        Game.show(false);
    }

    void forget(Activity destroyed) {
        if (activity != destroyed) return;
        closePrompt();
        activity = null;
        // An open question goes with its activity.
        answered();
    }

    void answered() {
        permissions.answered();
        refresh();
    }

    void picked(Uri file) {
        new Picker(context.getContentResolver(), file, Game.maxFileBytes()).start();
    }

    /** Brings Android into line with what the game wants. */
    void refresh() {
        if (resumed) {
            activity.getWindow().getDecorView().setKeepScreenOn(awake);
            permissions.ask(activity);
        }
        locator.listen(millisBetweenFixes);
    }

    private void closePrompt() {
        if (prompt != null) prompt.close();
        prompt = null;
    }

    // From Rust.

    void askToLocate() {
        main.post(new Runnable() {
            @Override public void run() {
                if (locator.exists()) permissions.wantLocation();
                refresh();
            }
        });
    }

    void askToNotify() {
        main.post(new Runnable() {
            @Override public void run() {
                permissions.wantNotifications();
                refresh();
            }
        });
    }

    /** The switch for the whole phone is on another page than this app's permissions. */
    void openSettings() {
        Uri app = Uri.parse("package:" + context.getPackageName());
        Intent page = locator.isSwitchedOn()
                ? new Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, app)
                : new Intent(Settings.ACTION_LOCATION_SOURCE_SETTINGS);
        context.startActivity(page.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    }

    void listen(int millis) {
        millisBetweenFixes = millis;
        main.post(refresh);
    }

    void keepAwake(boolean on) {
        awake = on;
        main.post(refresh);
    }

    void follow(String notice) {
        FollowService.start(context, notice);
    }

    void unfollow() {
        FollowService.stop(context);
    }

    void setAlarm(int slot, long atMillis, String title, String body, long[] vibration) {
        Alarms.set(context, slot, atMillis, title, body, vibration);
    }

    void cancelAlarm(int slot) {
        Alarms.cancel(context, slot);
    }

    /** As an alarm, it is felt even with touch feedback off or the battery saver on. */
    void vibrate(long[] pattern, boolean alarm) {
        int once = -1;
        int usage = alarm ? AudioAttributes.USAGE_ALARM : AudioAttributes.USAGE_GAME;
        vibrator.vibrate(pattern, once, Speaker.usage(usage));
    }

    void startSound(int sampleRate) {
        new Thread(new Speaker(sampleRate), "sound").start();
    }

    /** Negative if Android does not say. */
    int countOtherPlayers() {
        return Newer.countMediaPlayers(context);
    }

    void askText(
            final String title, final String example, final String text, final String accept, final String cancel) {
        main.post(new Runnable() {
            @Override public void run() {
                closePrompt();
                if (activity == null) Game.typed(null);
                else prompt = new TextPrompt(activity, title, example, text, accept, cancel);
            }
        });
    }

    void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        context.startActivity(Intent.createChooser(send, null).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    }

    void pickFile() {
        main.post(new Runnable() {
            @Override public void run() {
                if (resumed) Picker.open(activity);
            }
        });
    }

    void export(final String name, final String type, final byte[] bytes) {
        new Thread(new Runnable() {
            @Override public void run() {
                Exports.send(context, name, type, bytes);
            }
        }, "export").start();
    }

    void copy(final String text) {
        main.post(new Runnable() {
            @Override public void run() {
                context.getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText(null, text));
            }
        });
    }

    void paste() {
        main.post(new Runnable() {
            @Override public void run() {
                ClipData clip = context.getSystemService(ClipboardManager.class).getPrimaryClip();
                boolean empty = clip == null || clip.getItemCount() == 0;
                Game.pasted(empty ? "" : clip.getItemAt(0).coerceToText(context).toString());
            }
        });
    }

    void fetch(int id, String url, String agent, int timeoutMillis, int maxBytes) {
        new Fetch(id, url, agent, timeoutMillis, maxBytes).start();
    }

    void leave() {
        main.post(new Runnable() {
            @Override public void run() {
                if (resumed) activity.moveTaskToBack(true);
            }
        });
    }

    /** Opens the game afresh in a new process, where the run goes on from its save. */
    void restart() {
        context.startActivity(Intent.makeRestartActivityTask(new ComponentName(context, GameActivity.class)));
        Process.killProcess(Process.myPid());
    }
}
