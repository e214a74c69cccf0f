package laststop.dungeon;

import android.app.Activity;
import android.app.Notification;
import android.app.NotificationManager;
import android.content.Context;
import android.media.AudioAttributes;
import android.media.AudioManager;
import android.os.Build;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/** Calls that came after API 23, the one android.jar that can be had without the SDK. */
final class Newer {
    static final int IMPORTANCE_LOW = 2;
    static final int IMPORTANCE_HIGH = 4;
    static final boolean ASKS_TO_NOTIFY = Build.VERSION.SDK_INT >= 33;

    private static final boolean HAS_CHANNELS = Build.VERSION.SDK_INT >= 26;
    private static final boolean LISTS_PLAYERS = Build.VERSION.SDK_INT >= 26;
    private static final boolean HAS_BACK_CALLBACKS = Build.VERSION.SDK_INT >= 33;

    private Newer() {}

    /** Puts a notification in a channel, which is made if it is new. The vibration may be null. */
    static void setChannel(
            Context context, Notification.Builder builder, String id, int name, int importance, long[] vibration) {
        if (!HAS_CHANNELS) return;
        try {
            Class<?> type = Class.forName("android.app.NotificationChannel");
            Object channel = type.getConstructor(String.class, CharSequence.class, int.class)
                    .newInstance(id, context.getString(name), importance);
            if (vibration != null) type.getMethod("setVibrationPattern", long[].class).invoke(channel, vibration);
            NotificationManager.class.getMethod("createNotificationChannel", type)
                    .invoke(context.getSystemService(NotificationManager.class), channel);
            Notification.Builder.class.getMethod("setChannelId", String.class).invoke(builder, id);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    /** Negative before Android 8, where the only sign of music is one that the game's own sound gives too. */
    static int countMediaPlayers(Context context) {
        if (!LISTS_PLAYERS) return -1;
        try {
            Object players = AudioManager.class.getMethod("getActivePlaybackConfigurations")
                    .invoke(context.getSystemService(AudioManager.class));
            int count = 0;
            for (Object player : (List<?>) players) {
                Object attributes = player.getClass().getMethod("getAudioAttributes").invoke(player);
                int usage = ((AudioAttributes) attributes).getUsage();
                if (usage == AudioAttributes.USAGE_MEDIA
                        || usage == AudioAttributes.USAGE_UNKNOWN
                        || usage == AudioAttributes.USAGE_VOICE_COMMUNICATION) count++;
            }
            return count;
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    /** From Android 16, the back gesture no longer reaches onBackPressed. */
    static void onBack(Activity activity, final Runnable action) {
        if (!HAS_BACK_CALLBACKS) return;
        InvocationHandler handler = new InvocationHandler() {
            @Override public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
                if (method.getName().equals("equals")) return proxy == arguments[0];
                if (method.getDeclaringClass() == Object.class) return method.invoke(this, arguments);
                action.run();
                return null;
            }
        };
        try {
            Class<?> type = Class.forName("android.window.OnBackInvokedCallback");
            Object callback = Proxy.newProxyInstance(Newer.class.getClassLoader(), new Class<?>[] {type}, handler);
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            int defaultPriority = 0;
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, type)
                    .invoke(dispatcher, defaultPriority, callback);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
