package laststop.dungeon;

import android.content.Context;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import quad_native.QuadNative;

/** Lends a surface to the game's thread, which outlives every view and activity. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private static boolean started;
    /** The view whose surface is in use. A new activity's can come before the old one's goes. */
    private static GameView lender;

    GameView(Context context) {
        super(context);
        getHolder().addCallback(this);
    }

    /** miniquad spins from its start until it has both a surface and a size, so it starts with both. */
    @Override public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (!started) QuadNative.activityOnCreate(getContext().getApplicationContext());
        started = true;
        if (lender != this) QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
        lender = this;
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Game.surface(true);
    }

    @Override public void surfaceCreated(SurfaceHolder holder) {}

    @Override public void surfaceDestroyed(SurfaceHolder holder) {
        if (lender != this) return;
        lender = null;
        QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
        Game.surface(false);
    }

    @Override public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Game.insets(
                insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(),
                insets.getSystemWindowInsetBottom(),
                insets.getSystemWindowInsetLeft());
        return insets;
    }

    @Override public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        boolean everyFinger = action == MotionEvent.ACTION_MOVE || action == MotionEvent.ACTION_CANCEL;
        for (int i = 0; i < event.getPointerCount(); i++) {
            if (everyFinger || i == event.getActionIndex()) {
                Game.touch(event.getPointerId(i), action, event.getX(i), event.getY(i));
            }
        }
        return true;
    }
}
