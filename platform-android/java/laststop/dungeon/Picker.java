package laststop.dungeon;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads the file that the player picked, which may have to be downloaded first. */
final class Picker extends Thread {
    private final ContentResolver resolver;
    private final Uri uri;
    private final int maxBytes;

    Picker(ContentResolver resolver, Uri uri, int maxBytes) {
        super("picker");
        this.resolver = resolver;
        this.uri = uri;
        this.maxBytes = maxBytes;
    }

    static void open(Activity activity) {
        Intent ask = new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*");
        try {
            activity.startActivityForResult(ask, 0);
        } catch (ActivityNotFoundException none) {
            Game.pickFailed("this phone has no file picker");
        }
    }

    @Override public void run() {
        try (InputStream in = resolver.openInputStream(uri)) {
            if (in == null) throw new IOException("the app that has it does not answer");
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            for (int count; (count = in.read(chunk)) >= 0; ) {
                body.write(chunk, 0, count);
                if (body.size() > maxBytes) throw new IOException("it is larger than " + (maxBytes >> 20) + " MB");
            }
            Game.picked(name(), body.toByteArray());
        } catch (IOException | RuntimeException error) {
            // The other app's own exceptions come through, of whatever kind.
            Game.pickFailed(error.getMessage() == null ? error.toString() : error.getMessage());
        }
    }

    private String name() {
        try (Cursor row = resolver.query(uri, new String[] {OpenableColumns.DISPLAY_NAME}, null, null, null)) {
            String name = row != null && row.moveToFirst() ? row.getString(0) : null;
            return name == null ? "" : name;
        }
    }
}
