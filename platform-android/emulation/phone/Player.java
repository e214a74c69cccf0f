package phone;

import static phone.Calls.properties;
import static phone.Calls.with;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.content.Intent;
import android.location.Location;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.View;
import android.view.WindowInsets;
import android.widget.TextView;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststop.dungeon.Alarms;
import laststop.dungeon.GameActivity;

/** What a person does with the phone, as the calls that Android then makes, in Android's order. */
final class Player {
    static final int WIDTH = 1080, HEIGHT = 2400, NOTCH = 300;
    static final double STOP_LAT = 51.5308, STOP_LON = -0.1238;
    private static final double METRES_A_DEGREE = 111_195;
    private static final SurfaceHolder HOLDER = with(SurfaceHolder.class, "Surface", null);

    private static volatile Activity activity;

    private Player() {}

    static Intent link(String address) {
        return Calls.give(new Intent(Intent.ACTION_VIEW), "DataString", address);
    }

    /** With a saved state, this is Android recreating the activity. */
    static void create(Intent intent, Bundle state) {
        Phone.run(() -> {
            activity = Calls.give(new GameActivity(), "Intent", intent);
            activity.onCreate(state);
            view().onApplyWindowInsets(with(WindowInsets.class, "SystemWindowInsetTop", NOTCH,
                    "SystemWindowInsetRight", 0, "SystemWindowInsetBottom", 63, "SystemWindowInsetLeft", 0));
        });
    }

    static void destroy() {
        Phone.run(activity::onDestroy);
    }

    static void comeBack() {
        int pictures = Shim.pictures();
        resume();
        lendSurface();
        Phone.until("a picture is drawn", () -> Shim.pictures() > pictures);
    }

    static void lendSurface() {
        Phone.run(() -> {
            surface().surfaceCreated(HOLDER);
            surface().surfaceChanged(HOLDER, 0, WIDTH, HEIGHT);
        });
    }

    static void leave() {
        pause();
        Phone.run(() -> surface().surfaceDestroyed(HOLDER));
    }

    static void pause() {
        Phone.run(() -> {
            activity.onPause();
            Android.isInFront = false;
        });
    }

    static void resume() {
        Phone.run(() -> {
            Android.isInFront = true;
            activity.onResume();
        });
    }

    static void open(Intent intent) {
        pause();
        Phone.run(() -> activity.onNewIntent(intent));
        resume();
    }

    /** Waits for Android's question, which pauses the activity, and allows some of what it asks for. */
    static void answer(List<String> asked, String... allowed) {
        Phone.await("it asks for " + asked, () -> Android.question.equals(asked));
        pause();
        Android.granted.addAll(List.of(allowed));
        Android.question = List.of();
        Phone.run(() -> activity.onRequestPermissionsResult(0, new String[0], new int[0]));
        resume();
    }

    static void switchLocation(boolean on) {
        Android.locationIsOn = on;
        Phone.run(() -> activity.onWindowFocusChanged(true));
    }

    static void back() {
        Phone.run(Android.backCallback == null ? activity::onBackPressed : Android.backCallback::onBackInvoked);
    }

    /** On a gamepad. */
    static void pressButton(int code) {
        for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
            Phone.run(() -> activity.dispatchKeyEvent(with(KeyEvent.class, "KeyCode", code, "Action", action)));
        }
    }

    static void type(String text) {
        Phone.run(() -> {
            AlertDialog dialog = Android.dialog;
            ((TextView) properties(dialog).get("View")).setText(text);
            ((DialogInterface.OnClickListener) properties(dialog).get("Accept")).onClick(dialog, 0);
            dialog.dismiss();
        });
    }

    /** A fix so far south of the stop, if the app listens to this provider. */
    static void fix(String provider, double metres, float speed) {
        Location fix = with(Location.class, "ElapsedRealtimeNanos", Shim.nanos(), "Accuracy", 8f, "Speed", speed,
                "Latitude", STOP_LAT - metres / METRES_A_DEGREE, "Longitude", STOP_LON);
        Phone.run(() -> {
            if (Android.listeners.containsKey(provider)) Android.listeners.get(provider).onLocationChanged(fix);
        });
    }

    static void ring(int slot) {
        Phone.run(() -> new Alarms().onReceive(Android.CONTEXT, Android.alarms.remove(slot).intent()));
    }

    /** `fingers` are the ids of all that are down, and the action is that of the last. */
    static void touch(int action, float x, float y, int... fingers) {
        MotionEvent event = with(MotionEvent.class, "ActionMasked", action, "ActionIndex", fingers.length - 1,
                "PointerCount", fingers.length, "Ids", fingers, "X", x, "Y", y);
        Phone.run(() -> view().onTouchEvent(event));
    }

    /** Taps controls that each lead to another page. */
    static void tap(String... controls) {
        for (String control : controls) {
            Phone.until(control + " is on screen", () -> !value(control).isEmpty());
            String page = value("page");
            tapUntil(control, () -> !value("page").equals(page));
        }
    }

    /** A control slides into place, and a page that has just appeared ignores taps. */
    static void tapUntil(String control, BooleanSupplier done) {
        String[] seen = {""};
        Phone.until(control + " does its job", () -> {
            String before = seen[0];
            seen[0] = value(control);
            if (done.getAsBoolean()) return true;
            if (!before.isEmpty() && before.equals(seen[0])) {
                float[] at = pixels(before);
                touch(MotionEvent.ACTION_DOWN, at[0], at[1], 0);
                touch(MotionEvent.ACTION_UP, at[0], at[1], 0);
                seen[0] = "";
            }
            return false;
        });
    }

    static float[] pixels(String units) {
        String[] parts = units.replaceAll("[\\[\\]]", "").split(",");
        float scale = (float) (WIDTH / number("width"));
        return new float[] {Float.parseFloat(parts[0]) * scale, Float.parseFloat(parts[1]) * scale};
    }

    static boolean sees(String page) {
        return value("page").equals('"' + page + '"');
    }

    /** NaN if there is none. */
    static double number(String key) {
        String value = value(key);
        return value.isEmpty() ? Double.NaN : Double.parseDouble(value);
    }

    /** The string, flat array or number under a key of the game's state, as JSON. Empty if there is none. */
    static String value(String key) {
        String value = "\"[^\"]*\"|\\[[^]]*]|[^,}]*";
        Matcher found = Pattern.compile('"' + Pattern.quote(key) + "\":(" + value + ")").matcher(describe());
        return found.find() ? found.group(1) : "";
    }

    /** Its place in the room. The profile has a hero too. */
    static String heroAt() {
        return describe().replaceFirst("(?s).*\"hero\":(\\[[^]]*]).*", "$1");
    }

    static String describe() {
        return dump("state");
    }

    static String dump(String... words) {
        StringWriter text = new StringWriter();
        Phone.run(() -> activity.dump("", null, new PrintWriter(text), words));
        return text.toString().trim();
    }

    private static View view() {
        return (View) properties(activity).get("ContentView");
    }

    private static SurfaceHolder.Callback surface() {
        return (SurfaceHolder.Callback) view();
    }
}
