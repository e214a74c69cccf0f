package laststop.dungeon;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.net.URLConnection;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** One HTTP GET, which is answered exactly once. */
final class Fetch extends Thread {
    private static final String LATE = "there was no answer in time";

    private final int id;
    private final String url;
    private final String agent;
    private final int timeoutMillis;
    private final int maxBytes;
    private final AtomicBoolean answered = new AtomicBoolean();

    Fetch(int id, String url, String agent, int timeoutMillis, int maxBytes) {
        super("fetch");
        this.id = id;
        this.url = url;
        this.agent = agent;
        this.timeoutMillis = timeoutMillis;
        this.maxBytes = maxBytes;
    }

    @Override public void run() {
        // A connection's own timeouts apply to each read, and not to the whole.
        Timer deadline = new Timer(true);
        deadline.schedule(new TimerTask() {
            @Override public void run() {
                fail(LATE);
            }
        }, timeoutMillis);
        try {
            URLConnection connection = new URL(url).openConnection();
            if (!(connection instanceof HttpURLConnection)) throw new IOException("it is not a web address");
            get((HttpURLConnection) connection);
        } catch (SocketTimeoutException late) {
            fail(LATE);
        } catch (IOException | IllegalArgumentException | SecurityException error) {
            fail(error.getMessage() == null ? error.toString() : error.getMessage());
        } finally {
            deadline.cancel();
        }
    }

    private void get(HttpURLConnection connection) throws IOException {
        connection.setConnectTimeout(timeoutMillis);
        connection.setReadTimeout(timeoutMillis);
        connection.setRequestProperty("User-Agent", agent);
        int status = connection.getResponseCode();
        boolean refused = status >= HttpURLConnection.HTTP_BAD_REQUEST;
        try (InputStream in = refused ? connection.getErrorStream() : connection.getInputStream()) {
            byte[] body = in == null ? new byte[0] : read(in);
            if (!answered.getAndSet(true)) Game.fetched(id, status, body);
        }
    }

    private byte[] read(InputStream in) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int count; !answered.get() && (count = in.read(chunk)) >= 0; ) {
            body.write(chunk, 0, count);
            if (body.size() > maxBytes) throw new IOException("the answer is over " + maxBytes + " bytes");
        }
        return body.toByteArray();
    }

    private void fail(String cause) {
        if (!answered.getAndSet(true)) Game.fetchFailed(id, cause);
    }
}
