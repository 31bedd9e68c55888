package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;

/** Answers each prompt with the kind of value that the API says is read after it. */
final class PromptTypist implements Copy.Typist {
  private static final int MOST_LINES = 24;

  private final Target target;
  private final Inventor inventor;
  private final List<Api.MenuItem> menu;

  PromptTypist(Target target, Inventor inventor) {
    this.target = target;
    this.inventor = inventor;
    boolean isProgram = target.role() == Target.Role.PROGRAM;
    menu =
        isProgram && target.owner().program.menu() != null
            ? target.owner().program.menu()
            : List.of();
  }

  @Override
  public Value nextLine(Trial soFar, int linesTyped) {
    if (linesTyped >= MOST_LINES || target.readsToEnd() && inventor.chance(0.3)) {
      return null;
    }
    List<Member.Read> reads = new ArrayList<>(soFar.script.action(soFar.step).member().reads);
    menu.stream().filter(item -> item.reads() != null).forEach(item -> reads.addAll(item.reads()));
    if (reads.isEmpty()) {
      return inventor.make(Slot.LINE, "");
    }
    String screen = soFar.transcript.isEmpty() ? "" : soFar.transcript.getLast().text();
    List<Member.Read> likely = new ArrayList<>();
    int latest = -1;
    for (Member.Read read : reads) {
      int at = read.prompt().isEmpty() ? -1 : screen.lastIndexOf(read.prompt());
      int end = at < 0 ? -1 : at + read.prompt().length();
      if (end > latest) {
        likely.clear();
        latest = end;
      }
      if (end == latest) {
        likely.add(read);
      }
    }
    boolean inOrder = linesTyped < reads.size() && likely.contains(reads.get(linesTyped));
    Member.Read read =
        inOrder && inventor.chance(0.8) ? reads.get(linesTyped) : inventor.any(likely);
    if (read.choice() && !menu.isEmpty() && inventor.chance(0.85)) {
      return Value.ofText(inventor.any(menu).key());
    }
    return inventor.line(read.kind(), read.variable());
  }
}
