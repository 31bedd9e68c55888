package hunch.service;

import java.io.File;
import java.util.List;

/** Jars as they are on disk now, so that replacing one invalidates what was compiled against it. */
record Classpath(List<Jar> jars) {
  record Jar(File file, long size, long modified) {}

  static Classpath of(List<String> paths) {
    return new Classpath(
        paths.stream()
            .map(File::new)
            .map(file -> new Jar(file, file.length(), file.lastModified()))
            .toList());
  }

  List<File> files() {
    return jars.stream().map(Jar::file).toList();
  }
}
