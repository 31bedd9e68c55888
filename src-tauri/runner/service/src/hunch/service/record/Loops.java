package hunch.service.record;

import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.ListBuffer;
import hunch.common.Site;

/** Has a loop tell when it starts, when each round does, and when it has ended. */
final class Loops {
  private final Instrumenter all;

  Loops(Instrumenter all) {
    this.all = all;
  }

  static boolean isLoop(JCStatement tree) {
    return tree instanceof JCTree.JCForLoop
        || tree instanceof JCTree.JCEnhancedForLoop
        || tree instanceof JCTree.JCWhileLoop
        || tree instanceof JCTree.JCDoWhileLoop;
  }

  /** {@code labelled} is the loop with its labels, which nothing may come between. */
  List<JCStatement> around(JCStatement labelled, JCStatement loop, Setting outer) {
    HookCalls hooks = all.hooks;
    Site site = all.statements.stepSite(Site.Kind.LOOP, loop, outer);
    site.text = "";
    Setting setting = outer.within(site.span);
    JCTree.JCExpressionStatement round = hooks.tell("round", site, loop);
    List<JCStatement> opening = List.of(hooks.tell("loop", site, loop));
    switch (loop) {
      case JCTree.JCForLoop counted -> {
        opening = opening.append(hooks.tell("round", site, loop));
        Site test = testSite(counted.cond, counted.body, loop, site, setting);
        ListBuffer<JCStatement> first = new ListBuffer<>();
        counted.init.forEach(each -> first.appendList(all.statements.simple(each, setting)));
        counted.init = first.toList();
        ListBuffer<JCTree.JCExpressionStatement> next = ListBuffer.of(round);
        for (JCStatement each : counted.step) {
          all.statements
              .simple(each, setting)
              .forEach(it -> next.add((JCTree.JCExpressionStatement) it));
        }
        counted.step = next.toList();
        counted.cond =
            test == null ? counted.cond : all.expressions.test(counted.cond, test, setting);
        counted.body = all.statements.block(counted.body, setting.under(test));
      }
      case JCTree.JCWhileLoop plain -> {
        Site test = testSite(plain.cond, plain.body, loop, site, setting);
        JCTree.JCBlock body = all.statements.block(plain.body, setting.under(test));
        plain.body = body;
        if (test == null) {
          body.stats = body.stats.prepend(round);
        } else {
          plain.cond = hooks.before("round", site, all.expressions.test(plain.cond, test, setting));
        }
      }
      case JCTree.JCDoWhileLoop late -> {
        Site test = testSite(late.cond, late.body, loop, site, setting);
        JCTree.JCBlock body = all.statements.block(late.body, setting.under(test));
        body.stats = body.stats.prepend(round);
        late.body = body;
        site.op = "do";
        if (test != null) {
          Site step = all.statements.stepSite(Site.Kind.STEP, late.cond, setting);
          late.cond = hooks.before("step", step, all.expressions.test(late.cond, test, setting));
        }
      }
      case JCTree.JCEnhancedForLoop each -> {
        Site store = all.expressions.store(each.var.sym, each.var, setting);
        site.op = store.op = "each";
        store.hides = null;
        each.expr = all.expressions.part(each.expr, site, 0, setting);
        JCTree.JCBlock body = all.statements.block(each.body, setting.under(store));
        body.stats = body.stats.prepend(hooks.show(each.var.sym, store, loop)).prepend(round);
        each.body = body;
      }
      default -> throw new IllegalArgumentException(loop.getKind() + " is no loop");
    }
    return opening.append(labelled).append(hooks.tell("ended", site, loop));
  }

  /** Null for a condition that is constant, which has to stay so. */
  private Site testSite(JCExpression test, JCTree body, JCTree loop, Site site, Setting setting) {
    if (test == null || test.type.constValue() != null) {
      return null;
    }
    site.name = Effects.counter(loop, test);
    Site condition = all.expressions.conditionSite(test, null, setting);
    condition.loop = site.id;
    condition.branches.add(Effects.branch(true, List.of(body), all.sites, setting.file()));
    return condition;
  }
}
