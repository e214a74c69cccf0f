package laststop.dungeon;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;

/** Lends a file to the one app that the player picks on the share sheet. */
public final class Exports extends ContentProvider {
    private static final String ADDRESS = "content://laststop.dungeon.exports/";
    private static final String[] COLUMNS = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};

    /** Each file has an address of its own, so that an app which was lent one cannot read the next. */
    static void send(Context context, String name, String type, byte[] bytes) {
        String id = UUID.randomUUID().toString();
        try (OutputStream out = new FileOutputStream(new File(context.getCacheDir(), id))) {
            out.write(bytes);
        } catch (IOException error) {
            Game.exportFailed(String.valueOf(error.getMessage()));
            return;
        }
        Uri uri = Uri.parse(ADDRESS + id + "/" + Uri.encode(type) + "/" + Uri.encode(name));
        Intent send = new Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, uri)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        context.startActivity(Intent.createChooser(send, null).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    }

    private File file(Uri uri) {
        return new File(getContext().getCacheDir(), UUID.fromString(uri.getPathSegments().get(0)).toString());
    }

    @Override public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(file(uri), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
        MatrixCursor row = new MatrixCursor(columns == null ? COLUMNS : columns);
        row.newRow().add(COLUMNS[0], uri.getLastPathSegment()).add(COLUMNS[1], file(uri).length());
        return row;
    }

    @Override public String getType(Uri uri) {
        return uri.getPathSegments().size() > 1 ? uri.getPathSegments().get(1) : null;
    }

    @Override public boolean onCreate() {
        return true;
    }

    @Override public Uri insert(Uri uri, ContentValues values) {
        return null;
    }

    @Override public int update(Uri uri, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override public int delete(Uri uri, String selection, String[] arguments) {
        return 0;
    }
}
