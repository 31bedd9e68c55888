package hunch.service;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A program's reads, shared out between {@code main} and the entries of its menu, if it has one.
 */
record Menu(List<Api.Read> mainReads, List<Api.MenuEntry> entries) {
  private record Choice(Ask ask, Map<String, String> options) {
    /** Whether typing {@code key} can lead to {@code later}. */
    boolean leadsTo(String key, Ask later) {
      return Stream.concat(later.guards.stream(), later.stillRunning.stream())
          .noneMatch(condition -> condition.given(ask, key) == Condition.Truth.NO);
    }

    boolean decides(Ask later) {
      return !options.keySet().stream().allMatch(key -> leadsTo(key, later));
    }

    /** Within an entry, the menu's own loop and the branch for its key go without saying. */
    Api.Read within(String key, Ask later) {
      return later.toRead(
          !ask.loops.containsAll(later.loops),
          Condition.all(later.guards).given(ask, key) != Condition.Truth.YES,
          null);
    }
  }

  private static final Set<String> YES_OR_NO = Set.of("y", "n", "yes", "no");

  static Menu in(List<Ask> asks) {
    List<Choice> choices = choices(asks);
    return choices.stream()
        .filter(
            choice ->
                !choice.ask().loops.isEmpty()
                    || after(choice, asks).stream().anyMatch(choice::decides))
        .findFirst()
        .or(() -> choices.stream().findFirst())
        .map(choice -> around(choice, asks))
        .orElseGet(() -> new Menu(asks.stream().map(Ask::toRead).toList(), List.of()));
  }

  private static List<Choice> choices(List<Ask> asks) {
    List<Choice> choices = new ArrayList<>();
    Map<String, String> unclaimed = Map.of();
    for (int i = 0; i < asks.size(); i++) {
      Ask ask = asks.get(i);
      Map<String, String> printed = MenuText.options(ask.printed);
      Map<String, String> offered = printed.isEmpty() ? unclaimed : printed;
      unclaimed = offered;
      if (isComparedWith(ask, offered)
          || !printed.isEmpty() && picksByPosition(asks.subList(i, asks.size()), printed)) {
        choices.add(new Choice(ask, offered));
        unclaimed = Map.of();
      } else if (commands(ask).size() >= 2) {
        choices.add(new Choice(ask, commands(ask)));
      }
    }
    return choices;
  }

  private static boolean isComparedWith(Ask ask, Map<String, String> options) {
    return options.keySet().stream()
        .anyMatch(key -> ask.comparedWith.contains(key.toLowerCase(Locale.ROOT)));
  }

  /** As in {@code prices[choice - 1]}, where no branch names a key. */
  private static boolean picksByPosition(List<Ask> fromHere, Map<String, String> options) {
    return fromHere.getFirst().kind == Api.ReadKind.INT
        && options.keySet().stream().allMatch(key -> key.matches("\\d+"))
        && fromHere.stream()
            .noneMatch(
                later ->
                    isComparedWith(later, options) && MenuText.options(later.printed).isEmpty());
  }

  /** Words that the program both shows and tests for, as in "Command (add, show, quit)?". */
  private static Map<String, String> commands(Ask ask) {
    List<String> shown = List.of(ask.printed.split("[^\\p{L}]+"));
    Map<String, String> commands = new LinkedHashMap<>();
    for (String word : shown) {
      String key = word.toLowerCase(Locale.ROOT);
      if (!ask.loops.isEmpty()
          && key.length() > 1
          && ask.comparedWith.contains(key)
          && !YES_OR_NO.contains(key)) {
        commands.put(key, key);
      }
    }
    return commands;
  }

  private static List<Ask> after(Choice choice, List<Ask> asks) {
    return asks.subList(asks.indexOf(choice.ask()) + 1, asks.size());
  }

  /**
   * An entry's reads are typed before the common ones, so a common one that runs earlier joins each
   * entry.
   */
  private static Menu around(Choice choice, List<Ask> asks) {
    List<Ask> later = after(choice, asks);
    int common = later.size();
    while (common > 0 && !choice.decides(later.get(common - 1))) {
      common--;
    }
    List<Api.MenuEntry> entries = new ArrayList<>();
    for (var option : choice.options().entrySet()) {
      String key = option.getKey();
      List<Api.Read> reads =
          later.subList(0, common).stream()
              .filter(ask -> choice.leadsTo(key, ask))
              .map(ask -> choice.within(key, ask))
              .toList();
      entries.add(new Api.MenuEntry(key, option.getValue(), reads));
    }
    Ask picking = choice.ask();
    List<Api.Read> mainReads = new ArrayList<>();
    asks.subList(0, asks.indexOf(picking)).forEach(ask -> mainReads.add(ask.toRead()));
    mainReads.add(picking.toRead(!picking.loops.isEmpty(), !picking.guards.isEmpty(), true));
    later.subList(common, later.size()).forEach(ask -> mainReads.add(ask.toRead()));
    return new Menu(mainReads, entries);
  }
}
