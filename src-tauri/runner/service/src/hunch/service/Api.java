package hunch.service;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Set;

/** What a unit offers to a test. It holds no method bodies. */
record Api(
    @SerializedName("package") String packageName,
    List<ClassInfo> classes,
    List<String> exceptions,
    boolean staticState,
    List<Place> textIdentity,
    List<Function> functions) {
  record Place(String file, int line) {}

  record Function(JsonObject type, List<JsonObject> params, JsonObject returns) {}

  record ClassInfo(
      String name,
      String binaryName,
      String kind,
      boolean inTarget,
      boolean hidden,
      boolean inner,
      List<String> typeParams,
      List<String> supertypes,
      String doc,
      List<String> constants,
      List<Member> constructors,
      List<Member> methods,
      List<Member> fields,
      Program program) {}

  record Member(
      String owner,
      String name,
      List<Param> params,
      JsonObject returns,
      @SerializedName("static") boolean isStatic,
      boolean hidden,
      String doc,
      int line,
      int endLine,
      Set<Effect> effects,
      List<Integer> changes,
      List<Read> reads,
      List<String> prints) {}

  record Param(String name, JsonObject type) {}

  record Program(
      Member main,
      boolean usesArgs,
      List<String> argNames,
      List<MenuEntry> menu,
      boolean readsToEnd) {}

  record MenuEntry(String key, String label, List<Read> reads) {}

  /** {@code choice} is true for the read that picks from the menu, and otherwise left out. */
  record Read(
      ReadKind kind,
      String prompt,
      String variable,
      boolean repeats,
      boolean optional,
      Boolean choice) {}

  enum ReadKind {
    @SerializedName("int")
    INT,
    @SerializedName("decimal")
    DECIMAL,
    @SerializedName("word")
    WORD,
    @SerializedName("line")
    LINE,
    @SerializedName("bool")
    BOOL
  }

  enum Effect {
    @SerializedName("prints")
    PRINTS,
    @SerializedName("reads")
    READS,
    @SerializedName("exits")
    EXITS,
    @SerializedName("dialogs")
    DIALOGS,
    @SerializedName("varies")
    VARIES,
    @SerializedName("mutates")
    MUTATES,
    @SerializedName("threads")
    THREADS,
    @SerializedName("remembers")
    REMEMBERS
  }
}
