package laststop.dungeon;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager;
import java.io.FileDescriptor;
import java.io.PrintWriter;

/** The window. It holds nothing of the game, so Android may destroy and create it at will. */
public final class GameActivity extends Activity {
    /** A faster display would only cost battery. */
    private static final float FRAMES_A_SECOND = 60;

    private final Gamepad gamepad = new Gamepad();
    private Shell shell;

    @Override protected void onCreate(Bundle state) {
        super.onCreate(state);
        shell = Shell.of(this);
        setContentView(new GameView(this));
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        fillScreen();
        Newer.onBack(this, new Runnable() {
            @Override public void run() {
                Game.back();
            }
        });
        // A recreated activity, or one picked from the recent apps, is given its old intent again.
        boolean fromRecents = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (state == null && !fromRecents) open(getIntent());
    }

    @SuppressWarnings("deprecation") // API 23 deprecates the refresh rate, and later ones take that back.
    private void fillScreen() {
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        WindowManager.LayoutParams attributes = getWindow().getAttributes();
        attributes.preferredRefreshRate = FRAMES_A_SECOND;
        getWindow().setAttributes(attributes);
    }

    @Override protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        open(intent);
    }

    private static void open(Intent intent) {
        boolean shared = Intent.ACTION_SEND.equals(intent.getAction());
        CharSequence text = shared ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : intent.getDataString();
        if (text != null) Game.opened(text.toString());
    }

    @Override protected void onResume() {
        super.onResume();
        shell.resume(this);
    }

    @Override protected void onPause() {
        shell.pause();
        super.onPause();
    }

    @Override protected void onDestroy() {
        shell.forget(this);
        super.onDestroy();
    }

    /** Location can be switched from the notification shade, which pauses nothing. */
    @Override public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) shell.refresh();
    }

    @Override public void onRequestPermissionsResult(int request, String[] names, int[] results) {
        shell.answered();
    }

    @Override protected void onActivityResult(int request, int result, Intent answer) {
        if (result == RESULT_OK && answer != null && answer.getData() != null) shell.picked(answer.getData());
    }

    @Override public boolean dispatchKeyEvent(KeyEvent event) {
        return gamepad.key(event) || super.dispatchKeyEvent(event);
    }

    @Override public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return gamepad.motion(event) || super.dispatchGenericMotionEvent(event);
    }

    /** Up to Android 15. */
    @Override public void onBackPressed() {
        Game.back();
    }

    /**
     * Answers `adb shell dumpsys activity laststop.dungeon/.GameActivity` with `state` or `replay FILE` after it.
     * A bug report gives no such word, and so is not told the player's places.
     */
    @Override public void dump(String prefix, FileDescriptor file, PrintWriter out, String[] words) {
        int count = words == null ? 0 : words.length;
        if (count == 1 && words[0].equals("state")) out.println(Game.describe());
        if (count == 2 && words[0].equals("replay")) out.println(Game.replay(words[1]));
    }
}
