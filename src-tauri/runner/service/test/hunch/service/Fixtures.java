package hunch.service;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import hunch.common.Channel;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds requests from snippets, and puts them to one shared service as JSON. */
final class Fixtures {
  private static final Service SERVICE = new Service();
  private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?m)(?:^|; )(?:\\w+ )*(?:class|interface|enum|record) (\\w+)");

  private Fixtures() {}

  static Source source(String path, String text) {
    Matcher declared = PACKAGE.matcher(text);
    return new Source(
        path,
        text,
        declared.find() ? declared.group(1) : "",
        TYPE.matcher(text).results().map(type -> type.group(1)).toList());
  }

  /** The first source is the target. */
  static Unit unit(Source... sources) {
    return new Unit(
        sources[0].path(),
        List.of(sources),
        null,
        List.of(System.getProperty("hunch.jars") + "/junit.jar"));
  }

  static Unit unit(String text) {
    return unit(source("A.java", text));
  }

  static JsonObject ask(Map<String, ?> request) {
    return Channel.GSON
        .toJsonTree(SERVICE.answer(Channel.GSON.toJsonTree(request).getAsJsonObject()))
        .getAsJsonObject();
  }

  static Service.Compiled compile(Unit unit) {
    return Channel.GSON.fromJson(
        ask(Map.of("op", "compile", "unit", unit)), Service.Compiled.class);
  }

  static Api api(Unit unit) {
    Service.Compiled compiled = compile(unit);
    assertEquals(List.of(), compiled.diagnostics());
    return compiled.api();
  }

  static Api.ClassInfo firstClass(String text) {
    return api(unit(text)).classes().getFirst();
  }

  static <T> String lines(List<T> items, Function<T, String> show) {
    return items.stream()
        .map(item -> show.apply(item).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }
}
