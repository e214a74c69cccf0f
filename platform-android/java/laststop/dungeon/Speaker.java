package laststop.dungeon;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import android.os.Process;
import android.util.Log;

/** Plays the game's mix until it falls silent. It takes no audio focus, so a podcast plays on. */
final class Speaker implements Runnable {
    private static final int SAMPLES = 512;

    private final int sampleRate;

    Speaker(int sampleRate) {
        this.sampleRate = sampleRate;
    }

    static AudioAttributes usage(int usage) {
        return new AudioAttributes.Builder()
                .setUsage(usage)
                .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                .build();
    }

    @Override public void run() {
        Process.setThreadPriority(Process.THREAD_PRIORITY_AUDIO);
        AudioTrack track = open();
        float[] samples = new float[SAMPLES];
        // With no track, or a dead one, the mix is still drained: only then is a speaker started anew.
        while (Game.mix(samples)) {
            if (track != null) track.write(samples, 0, SAMPLES, AudioTrack.WRITE_BLOCKING);
        }
        if (track != null) track.release();
    }

    private AudioTrack open() {
        AudioFormat format = new AudioFormat.Builder()
                .setSampleRate(sampleRate)
                .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                .setEncoding(AudioFormat.ENCODING_PCM_FLOAT)
                .build();
        try {
            AudioTrack track = new AudioTrack.Builder()
                    .setAudioAttributes(usage(AudioAttributes.USAGE_GAME))
                    .setAudioFormat(format)
                    .build();
            track.play();
            return track;
        } catch (UnsupportedOperationException | IllegalStateException refused) {
            Log.w(Shell.TAG, "there is no sound", refused);
            return null;
        }
    }
}
