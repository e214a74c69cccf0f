package laststop.dungeon;

/** The calls into Rust, which src/java.rs answers. */
final class Game {
    static {
        System.loadLibrary("laststop_android");
    }

    private Game() {}

    /** Comes before any other call, once in a process. */
    static native void attach(Shell shell, String saves, boolean vibrates);

    /** When hiding, returns once the game has saved. */
    static native void show(boolean shown);

    /** Follows each change that miniquad is told of. With no surface, returns once the old one is let go. */
    static native void surface(boolean present);

    static native void insets(int top, int right, int bottom, int left);

    static native void touch(int id, int action, float x, float y);

    static native void back();

    static native void opened(String text);

    /** Null if the field was cancelled. */
    static native void typed(String text);

    static native void pasted(String text);

    static native int maxFileBytes();

    static native void picked(String name, byte[] body);

    static native void pickFailed(String cause);

    static native void exportFailed(String cause);

    static native void gamepad(int buttons, float x, float y);

    static native void fetched(int id, int status, byte[] body);

    static native void fetchFailed(int id, String cause);

    static native void location(int status);

    /** A negative accuracy or speed is unknown. */
    static native void fix(double ageSeconds, double lat, double lon, double accuracy, double speed);

    /** Lets time pass for a trip that is followed off screen. */
    static native void tick();

    /** Writes the next samples. False once it has been silent for a while. */
    static native boolean mix(float[] samples);

    /** The state as JSON. */
    static native String describe();

    /** The hash of the state in which a recorded run ends, or what is wrong with it. */
    static native String replay(String path);
}
