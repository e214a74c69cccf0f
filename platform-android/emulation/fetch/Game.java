package laststop.dungeon;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/** Takes the game's place, to see how Fetch answers for a server of its own. It needs no emulator. */
final class Game {
    private static final int MAX_BYTES = 1000;
    private static final int PATIENT_MILLIS = 120_000;
    private static final BlockingQueue<String> ANSWERS = new LinkedBlockingQueue<>();

    private Game() {}

    static void fetched(int id, int status, byte[] body) {
        ANSWERS.add(status + " " + new String(body, StandardCharsets.UTF_8));
    }

    static void fetchFailed(int id, String cause) {
        ANSWERS.add(cause);
    }

    public static void main(String[] arguments) throws Exception {
        String server = serve();
        expect(server + "/200/2", PATIENT_MILLIS, "200 xx");
        expect(server + "/404/3", PATIENT_MILLIS, "404 xxx");
        expect(server + "/200/1001", PATIENT_MILLIS, "the answer is over 1000 bytes");
        expect(server + "/silent", 300, "there was no answer in time");
        expect("file:nothing", PATIENT_MILLIS, "it is not a web address");
        expect("nonsense", PATIENT_MILLIS, "no protocol: nonsense");
        System.exit(0);
    }

    private static void expect(String url, int timeoutMillis, String expected) throws InterruptedException {
        new Fetch(0, url, "test", timeoutMillis, MAX_BYTES).start();
        String answer = ANSWERS.take();
        System.out.println((answer.equals(expected) ? "ok" : "FAILED") + ": a fetch gives " + answer);
        if (!answer.equals(expected)) System.exit(1);
    }

    private static String serve() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(Executors.newCachedThreadPool());
        server.createContext("/", exchange -> {
            String[] asked = exchange.getRequestURI().getPath().split("/");
            exchange.sendResponseHeaders(Integer.parseInt(asked[1]), 0);
            exchange.getResponseBody().write("x".repeat(Integer.parseInt(asked[2])).getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.createContext("/silent", exchange -> exchange.sendResponseHeaders(200, 0));
        server.start();
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }
}
