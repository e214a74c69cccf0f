package laststop.dungeon;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** Gathers a gamepad's events into the state that the game takes. Each call says if the event was a pad's. */
final class Gamepad {
    /** By their bits in that state. */
    private static final int[] KEYS = {
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START,
        KeyEvent.KEYCODE_BUTTON_THUMBL, KeyEvent.KEYCODE_BUTTON_THUMBR,
        KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.KEYCODE_DPAD_RIGHT,
    };
    private static final int UP = 1 << 12, DOWN = 1 << 13, LEFT = 1 << 14, RIGHT = 1 << 15;

    private int keys;
    /** Most pads report their cross as two axes. */
    private int hat;
    private float x;
    private float y;

    boolean key(KeyEvent event) {
        for (int bit = 0; bit < KEYS.length; bit++) {
            if (KEYS[bit] != event.getKeyCode()) continue;
            keys = event.getAction() == KeyEvent.ACTION_DOWN ? keys | 1 << bit : keys & ~(1 << bit);
            Game.gamepad(keys | hat, x, y);
            return true;
        }
        return false;
    }

    boolean motion(MotionEvent event) {
        if ((event.getSource() & InputDevice.SOURCE_CLASS_JOYSTICK) == 0) return false;
        x = event.getAxisValue(MotionEvent.AXIS_X);
        y = event.getAxisValue(MotionEvent.AXIS_Y);
        hat = side(event.getAxisValue(MotionEvent.AXIS_HAT_X), LEFT, RIGHT)
                | side(event.getAxisValue(MotionEvent.AXIS_HAT_Y), UP, DOWN);
        Game.gamepad(keys | hat, x, y);
        return true;
    }

    private static int side(float value, int less, int more) {
        return value < -0.5f ? less : value > 0.5f ? more : 0;
    }
}
