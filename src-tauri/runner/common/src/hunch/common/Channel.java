package hunch.common;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Framed JSON over a pair of streams: a four-byte big-endian length, then that much UTF-8. */
public final class Channel {
  public static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();
  private static final int MAX_FRAME_BYTES = 64 << 20;

  private final DataInputStream in;
  private final DataOutputStream out;

  public Channel(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  /** The next message, or null once the other side has gone. */
  public JsonObject receive() throws IOException {
    int length;
    try {
      length = in.readInt();
    } catch (EOFException gone) {
      return null;
    }
    if (length < 0 || length > MAX_FRAME_BYTES) {
      throw new IOException("a frame of " + length + " bytes is over the limit");
    }
    String text = new String(in.readNBytes(length), StandardCharsets.UTF_8);
    return JsonParser.parseString(text).getAsJsonObject();
  }

  /** Sends {@code {key: body}}. */
  public synchronized void send(String key, Object body) throws IOException {
    JsonObject message = new JsonObject();
    message.add(key, GSON.toJsonTree(body));
    byte[] bytes = GSON.toJson(message).getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
    out.flush();
  }
}
