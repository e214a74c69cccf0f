package phone;

import static android.view.MotionEvent.ACTION_DOWN;
import static android.view.MotionEvent.ACTION_MOVE;
import static android.view.MotionEvent.ACTION_POINTER_DOWN;
import static android.view.MotionEvent.ACTION_POINTER_UP;
import static android.view.MotionEvent.ACTION_UP;
import static phone.Android.COARSE;
import static phone.Android.FINE;
import static phone.Android.NOTIFY;
import static phone.Calls.properties;
import static phone.Phone.await;
import static phone.Phone.check;
import static phone.Player.describe;
import static phone.Player.number;
import static phone.Player.sees;
import static phone.Player.tap;
import static phone.Player.value;

import android.content.ClipData;
import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;
import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The life of one process. Every wait is for a state, and the rides are long enough for any machine. */
public final class Lives {
    private static final String STOP = Player.STOP_LAT + "," + Player.STOP_LON;
    private static final List<String> LOCATION = List.of(FINE, COARSE);
    private static final String TWO_LEGS = "laststop://ride?minutes=50%2B40";
    /** Far enough for hours, and fast enough for the forecast to show whether fixes arrive. */
    private static final double FAR_METRES = 90_000;
    private static final float SPEED = 20;

    private Lives() {}

    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            throw Phone.fail("the thread " + thread.getName() + " crashed");
        });
        switch (arguments[0]) {
            case "newest" -> newest();
            case "oldest" -> oldest();
            case "replay" -> replay(List.of(arguments).subList(1, arguments.length));
            default -> throw Phone.fail("there is no life called " + arguments[0]);
        }
        Runtime.getRuntime().halt(0);
    }

    private static void newest() {
        Android.boot(36);
        Player.create(new Intent(Intent.ACTION_MAIN), null);
        Player.comeBack();
        await("it opens at the start screen", () -> sees("Start"));
        check("it asks for nothing, and has no trouble with its saves",
                Android.question.isEmpty() && value("notice").equals("null"));
        Player.back();
        await("back leaves the start screen", () -> Android.wasLeft);

        timer();
        absence();
        secondCreate();
        files();
        destination();

        Shim.loseContext();
        Player.touch(ACTION_DOWN, 500, 1500, 0);
        await("a lost GL context opens the game in a new process", () -> Android.wasKilled);
        check("which is started first", Intent.ACTION_MAIN.equals(lastLaunch().getAction()));
        checkLog();
    }

    private static void timer() {
        Player.open(Player.link(TWO_LEGS));
        Player.answer(List.of(NOTIFY), NOTIFY);
        await("a link starts a timer, which keeps the screen awake", () -> sees("Play") && Android.isAwake);
        check("a timer uses no location", Android.listeners.isEmpty() && Android.question.isEmpty());
        check("controls keep clear of the notch", Player.pixels(value("Open(Pause)"))[1] > Player.NOTCH);

        String hero = Player.heroAt();
        Player.touch(ACTION_DOWN, 500, 1500, 7);
        Player.touch(ACTION_POINTER_DOWN, 500, 1500, 7, 3);
        Player.touch(ACTION_POINTER_UP, 500, 1500, 7, 3);
        Player.touch(ACTION_MOVE, 500, 1420, 7);
        await("a drag moves the hero, after a second finger has come and gone",
                () -> !Player.heroAt().equals(hero));
        Player.touch(ACTION_UP, 500, 1420, 7);

        Player.back();
        await("back pauses a ride", () -> sees("Sheet(Pause)"));
        await("sound reaches the speaker", () -> Android.wasHeard);
    }

    private static void absence() {
        double seconds = number("seconds");
        long left = System.currentTimeMillis();
        Player.leave();
        check("it has saved by the time onPause returns",
                new File(Android.SAVES, "run.json").lastModified() > left - 20);
        check("it has let go of the surface by the time surfaceDestroyed returns", !Shim.hasSurface());

        long startMillis = Shim.nanos() / 1_000_000 - (long) (1000 * number("seconds"));
        check("it leaves a warning for the change and one for the stop", Android.alarms.keySet().equals(Set.of(0, 1)));
        long first = Android.alarms.get(0).atMillis(), second = Android.alarms.get(1).atMillis();
        check("the first a minute early at the latest",
                first - startMillis <= 49 * 60_000 + 2000 && first - startMillis > 45 * 60_000);
        check("the second a leg later", Math.abs(second - first - 40 * 60_000) < 2000);

        Phone.sleep(500);
        long cpu = Shim.cpuMicros(), pictures = Shim.pictures();
        Phone.sleep(2000);
        long spent = Shim.cpuMicros() - cpu;
        check("it rests in the background: " + spent + " us of CPU in 2 s",
                spent < 50_000 && Shim.pictures() == pictures);

        Player.ring(0);
        Object title = properties(Android.notifications.get(1)).get("ContentTitle");
        check("the alarm gives a notification: " + title, Android.channels.get("warnings").vibration.length > 1);
        check("the stop's is worded otherwise", !title.equals(Android.alarms.get(1).intent().getStringExtra("title")));
        Player.comeBack();
        check("coming back withdraws the warnings", Android.alarms.isEmpty() && Android.notifications.isEmpty());
        check("the trip's clock has run on", number("seconds") > seconds + 2);
    }

    private static void secondCreate() {
        double seconds = number("seconds");
        Player.leave();
        Player.destroy();
        Player.create(Player.link("laststop://ride?minutes=5"), Calls.with(Bundle.class));
        Player.comeBack();
        check("a second activity shows the same game", Shim.contexts() == 1 && number("seconds") >= seconds);
        check("and does not act on its old intent", sees("Sheet(Pause)"));
        tap("EndRun");
        await("the end of a ride lets the screen sleep", () -> sees("Result") && !Android.isAwake);
        tap("Open(Card)");
        press("Share", "the result goes to the share sheet",
                () -> Intent.ACTION_CHOOSER.equals(lastLaunch().getAction()));
        tap("Back", "Done", "BankHeld");
    }

    private static void openDeviceSettings() {
        tap("Open(Settings)");
        Player.tapUntil("Tab(Device)", () -> !value("Open(Packs)").isEmpty());
    }

    private static void files() {
        openDeviceSettings();
        tap("Open(Packs)");
        press("Import", "a pack is asked for in the system's picker",
                () -> Intent.ACTION_OPEN_DOCUMENT.equals(lastLaunch().getAction()));
        Player.pressButton(KeyEvent.KEYCODE_BUTTON_B);
        await("a gamepad's B goes back", () -> sees("Sheet(Settings)"));
        tap("Back");
    }

    private static void destination() {
        openDeviceSettings();
        press("Set(FollowOffScreen, true)", "following off screen can be switched on",
                () -> value("follow_off_screen").equals("true"));
        Player.open(Player.link("geo:" + STOP));
        tap("AcceptInvitation");
        await("a geo: link leads to the reason for location", () -> sees("Sheet(Location)"));
        check("before Android asks", Android.question.isEmpty());
        locate(FINE, COARSE);
        await("it listens to satellites and to the network",
                () -> Android.listeners.keySet().equals(Set.of("gps", "network")));
        long start = Shim.nanos();
        await("fixes reach the forecast", () -> {
            Player.fix("gps", FAR_METRES - SPEED * (Shim.nanos() - start) / 1e9, SPEED);
            return value("guessing").equals("false") && number("secondsLeft") > 1800;
        });
        await("the service starts while it is in front",
                () -> Android.service != null && Android.notifications.size() == 1);
        following(start);
    }

    private static void following(long start) {
        Player.leave();
        long warning = Android.alarms.get(0).atMillis();
        Phone.run(() -> {});
        check("it goes on listening off screen", Android.listeners.size() == 2 && Android.service != null);
        double halt = FAR_METRES - SPEED * (Shim.nanos() - start) / 1e9;
        await("where a halt puts the warning back", () -> {
            // A fix that never wanders is taken for a frozen one.
            Player.fix("network", halt + Shim.nanos() / 1_000_000 % 5, 0);
            return Android.alarms.get(0).atMillis() > warning;
        });
        Player.comeBack();
    }

    private static void oldest() {
        Android.boot(24);
        Android.granted.addAll(LOCATION);
        Player.create(new Intent(Intent.ACTION_MAIN), null);
        Player.comeBack();
        await("a new process takes the ride up",
                () -> sees("Play") && describe().contains("Destination") && Android.listeners.size() == 2);
        Player.back();
        openDeviceSettings();
        press("Set(FollowOffScreen, false)", "following can be switched off",
                () -> value("follow_off_screen").equals("false"));
        await("which stops the service", () -> Android.service == null);
        Player.leave();
        await("location then stops off screen", () -> Android.listeners.isEmpty() && Android.alarms.size() == 1);
        Player.ring(0);
        check("a warning needs no channel", Android.notifications.size() == 1);
        Player.comeBack();
        Player.back();
        tap("EndRun", "Done", "BankHeld");
        await("location stops with the ride", () -> Android.listeners.isEmpty() && !Android.isAwake);

        places();
        refusals();
        tap("Open(Trip)", "Correct(Here)");
        await("the warning on screen is a long vibration",
                () -> Android.vibrations.stream().anyMatch(buzz -> buzz.length > 2));

        Player.leave();
        checkLog();
        Shim.loseContext();
        Player.resume();
        Player.lendSurface();
        await("a context lost in the background, at which miniquad panics, opens a new process",
                () -> Android.wasKilled);
    }

    private static void places() {
        tap("Open(AddPlace)");
        Android.clipboard = ClipData.newPlainText(null, "48.1,11.5");
        press("Paste", "a place can be pasted", () -> !value("SavePlace").isEmpty());
        Player.tapUntil("EditText", () -> Android.dialog != null);
        Player.type(STOP);
        tap("SavePlace");
        await("or typed in Android's own field", () -> value("lat").equals("" + Player.STOP_LAT));
    }

    private static void refusals() {
        Android.granted.clear();
        Player.open(new Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, "Meet me \uD83D\uDE8B at geo:" + STOP));
        tap("AcceptInvitation");
        locate();
        press("OpenSettings", "after a refusal it offers the app's settings",
                () -> lastLaunch().getAction().endsWith("DETAILS_SETTINGS"));

        locate(COARSE);
        await("a coarse position is taken from the network alone",
                () -> Android.listeners.keySet().equals(Set.of("network")));
        Player.switchLocation(false);
        press("OpenSettings", "with location off it offers the phone's switch",
                () -> lastLaunch().getAction().endsWith("SOURCE_SETTINGS"));
        tap("RideFor(10)");
        await("or minutes", () -> sees("Play") && Android.listeners.isEmpty());
    }

    private static void replay(List<String> files) {
        Android.boot(36);
        Player.create(new Intent(Intent.ACTION_MAIN), null);
        for (String file : files) System.out.println(Player.dump("replay", file));
    }

    private static void checkLog() {
        check("no error has been logged", Shim.errorsLogged() == 0);
    }

    private static void locate(String... allowed) {
        Player.tapUntil("Locate", () -> !Android.question.isEmpty());
        Player.answer(LOCATION, allowed);
    }

    private static void press(String control, String claim, BooleanSupplier holds) {
        Player.tapUntil(control, holds);
        check(claim, true);
    }

    private static Intent lastLaunch() {
        return Android.launched.isEmpty() ? new Intent("") : Android.launched.get(Android.launched.size() - 1);
    }
}
