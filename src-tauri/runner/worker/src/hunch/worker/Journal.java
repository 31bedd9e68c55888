package hunch.worker;

import hunch.common.Channel;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Notes what the worker put in the scratch folder, so that Hunch can tell what the program did
 * there. It is a file because stopping a program kills the worker.
 */
final class Journal implements AutoCloseable {
  static final Journal NONE = new Journal(null);

  private static final int FINGERPRINT_BYTES = 10;

  private record Entry(String file, String kind, String fingerprint) {}

  private final OutputStream out;

  private Journal(OutputStream out) {
    this.out = out;
  }

  static Journal open(String path) throws IOException {
    return path == null ? NONE : new Journal(new FileOutputStream(path, true));
  }

  /** To be fed a copy's bytes. Null if nothing is being noted. */
  MessageDigest newDigest() {
    try {
      return out == null ? null : MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  void copied(String file, MessageDigest digest) throws IOException {
    if (out != null) {
      add(new Entry(file, "copy", HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES)));
    }
  }

  /** Comes first, or an empty stand-in or half a copy would be taken for the program's work. */
  void pending(String file) throws IOException {
    add(new Entry(file, "pending", null));
  }

  void madeFolder(String file) throws IOException {
    add(new Entry(file, "folder", null));
  }

  private void add(Entry entry) throws IOException {
    if (out != null) {
      out.write((Channel.GSON.toJson(entry) + "\n").getBytes(StandardCharsets.UTF_8));
    }
  }

  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }
}
