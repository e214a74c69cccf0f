package laststop.dungeon;

import android.content.Context;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.os.Bundle;
import android.os.SystemClock;
import java.util.ArrayList;
import java.util.List;

/** Fixes from satellites, and from cells and Wi-Fi for where there are none. On the main thread. */
final class Locator implements LocationListener {
    // In the order of src/java.rs.
    private static final int UNAVAILABLE = 0, UNASKED = 1, ASKING = 2, PRECISE = 3, COARSE = 4, DENIED = 5, OFF = 6;
    private static final double UNKNOWN = -1;

    private final LocationManager manager;
    private final Permissions permissions;
    private List<String> listeningTo = new ArrayList<>();
    private int millisBetweenFixes;

    Locator(Context context, Permissions permissions) {
        manager = context.getSystemService(LocationManager.class);
        this.permissions = permissions;
    }

    /** Listens to all that is allowed, or at 0 to nothing, and tells the game how things stand. */
    void listen(int millis) {
        List<String> wanted = millis > 0 ? providers(permissions.hasFine(), permissions.hasCoarse()) : new ArrayList<String>();
        if (!wanted.equals(listeningTo) || millis != millisBetweenFixes) {
            manager.removeUpdates(this);
            for (String provider : wanted) manager.requestLocationUpdates(provider, millis, 0, this);
            listeningTo = wanted;
            millisBetweenFixes = millis;
        }
        Game.location(status());
    }

    boolean exists() {
        return !providers(true, true).isEmpty();
    }

    boolean isSwitchedOn() {
        for (String provider : providers(true, true)) {
            if (manager.isProviderEnabled(provider)) return true;
        }
        return false;
    }

    private List<String> providers(boolean satellites, boolean network) {
        List<String> providers = new ArrayList<>();
        if (satellites) providers.add(LocationManager.GPS_PROVIDER);
        if (network) providers.add(LocationManager.NETWORK_PROVIDER);
        providers.retainAll(manager.getAllProviders());
        return providers;
    }

    private int status() {
        if (!exists()) return UNAVAILABLE;
        if (permissions.isAskingForLocation()) return ASKING;
        if (!permissions.hasCoarse()) return permissions.hasAskedForLocation() ? DENIED : UNASKED;
        if (!isSwitchedOn()) return OFF;
        return permissions.hasFine() ? PRECISE : COARSE;
    }

    /** Each provider dates its fixes by a clock of its own, but all agree on the time since boot. */
    @Override public void onLocationChanged(Location fix) {
        Game.fix(
                (SystemClock.elapsedRealtimeNanos() - fix.getElapsedRealtimeNanos()) / 1e9,
                fix.getLatitude(),
                fix.getLongitude(),
                fix.hasAccuracy() ? fix.getAccuracy() : UNKNOWN,
                fix.hasSpeed() ? fix.getSpeed() : UNKNOWN);
    }

    @Override public void onProviderEnabled(String provider) {
        Game.location(status());
    }

    @Override public void onProviderDisabled(String provider) {
        Game.location(status());
    }

    @Override public void onStatusChanged(String provider, int status, Bundle extras) {}
}
