package hunch.service;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Objects;

/** One Java file, with the package and top-level types that it declares. */
record Source(
    String path, String text, @SerializedName("package") String packageName, List<String> types) {
  Source {
    if (path == null || text == null) {
      throw new Refusal("A source needs a path and a text.");
    }
    packageName = Objects.requireNonNullElse(packageName, "");
    types = Objects.requireNonNullElse(types, List.of());
  }

  String folder() {
    return path.substring(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /** The file's name without its folder and extension. */
  String stem() {
    String name = path.substring(folder().length());
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  Source withText(String replacement) {
    return new Source(path, replacement, packageName, types);
  }
}
