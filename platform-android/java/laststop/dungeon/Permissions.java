package laststop.dungeon;

import android.Manifest;
import android.app.Activity;
import android.content.Context;
import android.content.pm.PackageManager;

/** Puts Android's questions, one at a time as it demands. On the main thread. */
final class Permissions {
    private static final String FINE = Manifest.permission.ACCESS_FINE_LOCATION;
    private static final String COARSE = Manifest.permission.ACCESS_COARSE_LOCATION;
    private static final String NOTIFY = "android.permission.POST_NOTIFICATIONS";

    private enum Question { UNASKED, WAITING, SHOWN, ANSWERED }

    private final Context context;
    private Question location = Question.UNASKED;
    private Question notifications = Question.UNASKED;

    Permissions(Context context) {
        this.context = context;
    }

    boolean hasFine() {
        return has(FINE);
    }

    boolean hasCoarse() {
        return has(COARSE);
    }

    boolean isAskingForLocation() {
        return location == Question.WAITING || location == Question.SHOWN;
    }

    boolean hasAskedForLocation() {
        return location == Question.ANSWERED;
    }

    void wantLocation() {
        if (!hasCoarse() && !isAskingForLocation()) location = Question.WAITING;
    }

    void wantNotifications() {
        if (notifications == Question.UNASKED && Newer.ASKS_TO_NOTIFY && !has(NOTIFY)) notifications = Question.WAITING;
    }

    /** Shows the next question that waits, if none is showing. */
    void ask(Activity activity) {
        if (location == Question.SHOWN || notifications == Question.SHOWN) return;
        if (location == Question.WAITING) {
            location = Question.SHOWN;
            // From Android 12, a request for the first alone is ignored.
            activity.requestPermissions(new String[] {FINE, COARSE}, 0);
        } else if (notifications == Question.WAITING) {
            boolean refusedBefore = activity.shouldShowRequestPermissionRationale(NOTIFY);
            notifications = refusedBefore ? Question.ANSWERED : Question.SHOWN;
            if (!refusedBefore) activity.requestPermissions(new String[] {NOTIFY}, 0);
        }
    }

    void answered() {
        if (location == Question.SHOWN) location = Question.ANSWERED;
        if (notifications == Question.SHOWN) notifications = Question.ANSWERED;
    }

    private boolean has(String permission) {
        return context.checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED;
    }
}
