package hunch.service;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** One compile's sources and classes, none of which touch the disk. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private abstract static class MemoryFile extends SimpleJavaFileObject {
    final String binaryName;

    MemoryFile(String path, String binaryName, Kind kind) {
      super(uri(path), kind);
      this.binaryName = binaryName;
    }

    private static URI uri(String path) {
      try {
        return new URI("memory", "", "/" + path.replace('\\', '/'), null);
      } catch (URISyntaxException invalid) {
        throw new Refusal(path + " is not a usable path.");
      }
    }
  }

  static final class SourceFile extends MemoryFile {
    final Source source;

    SourceFile(Source source, String binaryName) {
      super(source.path(), binaryName, Kind.SOURCE);
      this.source = source;
    }

    @Override
    public String getName() {
      return source.path();
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
      return source.text();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return wanted == Kind.SOURCE && simpleName.equals(source.stem());
    }
  }

  private static final class ClassFile extends MemoryFile {
    private final Map<String, byte[]> store;

    ClassFile(String binaryName, Map<String, byte[]> store) {
      super(binaryName.replace('.', '/') + ".class", binaryName, Kind.CLASS);
      this.store = store;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(store.get(binaryName));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          store.put(binaryName, toByteArray());
        }
      };
    }
  }

  final Map<String, byte[]> written = new TreeMap<>();
  final Map<String, String> sourcePaths = new TreeMap<>();
  private final List<Source> available;
  private final Map<String, byte[]> compiled;

  MemoryFiles(JavaFileManager libraries, List<Source> available, Map<String, byte[]> compiled) {
    super(libraries);
    this.available = available;
    this.compiled = compiled;
  }

  /** Trees and events hold javac's wrapper around a file, so a cast would fail. */
  static Source sourceOf(FileObject file) {
    try {
      return new Source(file.getName(), file.getCharContent(true).toString(), null, null);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location == StandardLocation.SOURCE_PATH) {
      return kinds.contains(JavaFileObject.Kind.SOURCE) ? sourcesIn(packageName) : List.of();
    }
    Iterable<JavaFileObject> libraries = super.list(location, packageName, kinds, recurse);
    if (location != StandardLocation.CLASS_PATH || !kinds.contains(JavaFileObject.Kind.CLASS)) {
      return libraries;
    }
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : compiled.keySet()) {
      if (name.substring(0, Math.max(name.lastIndexOf('.'), 0)).equals(packageName)) {
        files.add(new ClassFile(name, compiled));
      }
    }
    libraries.forEach(files::add);
    return files;
  }

  /** Offers a source once under each of its types, so that its name and folder do not matter. */
  private Collection<JavaFileObject> sourcesIn(String packageName) {
    Map<String, JavaFileObject> files = new LinkedHashMap<>();
    for (Source source : available) {
      if (source.packageName().equals(packageName)) {
        for (String type : source.types()) {
          String name = packageName.isEmpty() ? type : packageName + "." + type;
          if (!compiled.containsKey(name)) {
            files.putIfAbsent(name, new SourceFile(source, name));
          }
        }
      }
    }
    return files.values();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof MemoryFile memory
        ? memory.binaryName
        : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    return a.toUri().equals(b.toUri());
  }

  @Override
  public boolean contains(Location location, FileObject file) throws IOException {
    return file instanceof MemoryFile || super.contains(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    if (sibling instanceof SourceFile origin) {
      sourcePaths.put(className, origin.source.path());
    }
    return new ClassFile(className, written);
  }
}
