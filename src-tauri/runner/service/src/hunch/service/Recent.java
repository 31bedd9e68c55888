package hunch.service;

import java.util.LinkedHashMap;
import java.util.function.Supplier;

/** A cache that keeps the few entries used last. */
final class Recent<K, V> {
  private final LinkedHashMap<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final int capacity;

  Recent(int capacity) {
    this.capacity = capacity;
  }

  V get(K key, Supplier<V> make) {
    V value = entries.computeIfAbsent(key, _ -> make.get());
    if (entries.size() > capacity) {
      entries.pollFirstEntry();
    }
    return value;
  }
}
