package hunch.worker;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.function.Supplier;

/** The rewritten classes that were used last, up to a total size. */
final class RewriteCache {
  private record Key(ByteBuffer content, Origin origin) {}

  private final LinkedHashMap<Key, ClassRewriter.Rewritten> entries =
      new LinkedHashMap<>(64, 0.75f, true);
  private final int mostBytes;
  private int bytes;

  RewriteCache(int mostBytes) {
    this.mostBytes = mostBytes;
  }

  /** {@code content} is the original class, or a digest of it. */
  synchronized ClassRewriter.Rewritten get(
      byte[] content, Origin origin, Supplier<ClassRewriter.Rewritten> rewrite) {
    Key key = new Key(ByteBuffer.wrap(content), origin);
    ClassRewriter.Rewritten result = entries.get(key);
    if (result == null) {
      result = rewrite.get();
      entries.put(key, result);
      bytes += result.bytes().length;
      while (bytes > mostBytes) {
        bytes -= entries.pollFirstEntry().getValue().bytes().length;
      }
    }
    return result;
  }
}
