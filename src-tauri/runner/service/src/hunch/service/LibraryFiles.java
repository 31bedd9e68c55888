package hunch.service;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The JDK and the jars, kept open between compiles and listed only once. */
final class LibraryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private record Listing(Location location, String packageName) {}

  private static final Set<JavaFileObject.Kind> CLASSES = Set.of(JavaFileObject.Kind.CLASS);

  final Classpath classpath;
  private final Map<Listing, Iterable<JavaFileObject>> listings = new HashMap<>();
  private final Map<JavaFileObject, String> binaryNames = new IdentityHashMap<>();

  LibraryFiles(JavaCompiler compiler, Classpath classpath) throws IOException {
    super(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
    this.classpath = classpath;
    fileManager.setLocation(StandardLocation.CLASS_PATH, classpath.files());
    fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    boolean mayChange =
        location == StandardLocation.CLASS_PATH
            && classpath.files().stream().anyMatch(File::isDirectory);
    if (recurse || mayChange || !kinds.contains(JavaFileObject.Kind.CLASS)) {
      return super.list(location, packageName, kinds, recurse);
    }
    Listing listing = new Listing(location, packageName);
    Iterable<JavaFileObject> files = listings.get(listing);
    if (files == null) {
      files = super.list(location, packageName, CLASSES, false);
      files.forEach(file -> binaryNames.put(file, fileManager.inferBinaryName(location, file)));
      listings.put(listing, files);
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String known = binaryNames.get(file);
    return known != null ? known : super.inferBinaryName(location, file);
  }
}
