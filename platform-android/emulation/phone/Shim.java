package phone;

/** The native side of the stand-in, in shim.c. */
final class Shim {
    static {
        System.loadLibrary("shim");
    }

    private Shim() {}

    static native void loadGame();

    /** Pictures shown, each with something drawn in it. */
    static native int pictures();

    static native int contexts();

    static native boolean hasSurface();

    static native void loseContext();

    /** Of the thread that draws. */
    static native long cpuMicros();

    /** By the clock that counts from boot. */
    static native long nanos();

    static native int errorsLogged();
}
