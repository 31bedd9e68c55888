package hunch.service.record;

import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.ListBuffer;
import hunch.common.Site;
import java.util.ArrayList;

/** Puts a step before each statement. Trees are changed in place, since jumps point at them. */
final class Statements {
  private final Instrumenter all;
  private final Loops loops;

  Statements(Instrumenter all) {
    this.all = all;
    this.loops = new Loops(all);
  }

  List<JCStatement> list(List<JCStatement> statements, Setting setting) {
    ListBuffer<JCStatement> out = new ListBuffer<>();
    for (List<JCStatement> rest = statements; rest.nonEmpty(); rest = rest.tail) {
      if (rest.head instanceof JCTree.JCIf choice) {
        out.add(step(choice, setting));
        setting = setting.under(branch(choice, rest.tail, setting));
        out.add(choice);
      } else {
        out.appendList(statement(rest.head, setting));
      }
    }
    return out.toList();
  }

  JCTree.JCBlock block(JCStatement body, Setting setting) {
    Setting inner = setting.within(setting.file().span(body));
    if (body instanceof JCTree.JCBlock block) {
      block.stats = list(block.stats, inner);
      return block;
    }
    List<JCStatement> statements = list(List.of(body), inner);
    return all.hooks.make.at(body.pos).Block(0, statements);
  }

  JCStatement step(JCTree tree, Setting setting) {
    return all.hooks.tell("step", stepSite(Site.Kind.STEP, tree, setting), tree);
  }

  Site stepSite(Site.Kind kind, JCTree tree, Setting setting) {
    Site site = all.sites.add(kind, setting.file(), tree);
    site.guard = setting.guard() == null ? null : setting.guard().id;
    site.op = tree instanceof JCTree.JCBreak ? "break" : null;
    return site;
  }

  /** A declaration or an expression, with no step of its own. */
  List<JCStatement> simple(JCStatement tree, Setting setting) {
    if (tree instanceof JCTree.JCExpressionStatement run) {
      return all.expressions.alone(run, setting);
    }
    JCTree.JCVariableDecl local = (JCTree.JCVariableDecl) tree;
    if (local.init == null) {
      all.expressions.scopeOf(local.sym, setting);
      return List.of(tree);
    }
    Site store = all.expressions.store(local.sym, local, setting);
    Type returns = setting.body().returns();
    if (returns == null || !returns.hasTag(TypeTag.VOID)) {
      // It may well be what the method is working out, and have the field's name by chance.
      store.hides = null;
    }
    if (local.sym.getConstValue() == null) {
      local.init = all.expressions.part(local.init, store, Site.STORED, setting);
    }
    return List.of(tree, all.hooks.show(local.sym, store, local));
  }

  /** Returns the site of the selector, which is every case's guard. */
  Site cases(JCExpression selector, List<JCTree.JCCase> cases, Site parent, Setting setting) {
    Site site = all.expressions.conditionSite(selector, parent, setting);
    for (JCTree.JCCase each : cases) {
      site.branches.add(Effects.branch(null, each.stats, all.sites, setting.file()));
      each.stats = list(each.stats, setting.under(site));
    }
    return site;
  }

  private List<JCStatement> statement(JCStatement tree, Setting setting) {
    JCStatement bare = tree;
    while (bare instanceof JCTree.JCLabeledStatement labelled) {
      bare = labelled.body;
    }
    if (Loops.isLoop(bare)) {
      return loops.around(tree, bare, setting);
    }
    switch (tree) {
      case JCTree.JCBlock block -> block(block, setting);
      case JCTree.JCClassDecl type -> all.type(type, setting.file());
      case JCTree.JCLabeledStatement labelled -> labelled.body = block(labelled.body, setting);
      case JCTree.JCTry attempt -> attempt(attempt, setting);
      case JCTree.JCSynchronized locked -> block(locked.body, setting);
      case JCTree.JCSkip _ -> {}
      case JCTree.JCVariableDecl local when local.init == null -> simple(local, setting);
      case JCTree.JCExpressionStatement run when isImplicit(run, setting) -> {}
      case JCTree.JCVariableDecl _, JCTree.JCExpressionStatement _ -> {
        JCStatement step = step(tree, setting);
        return simple(tree, setting).prepend(step);
      }
      default -> {
        Site step = stepSite(Site.Kind.STEP, tree, setting);
        operands(tree, step, setting);
        return List.of(all.hooks.tell("step", step, tree), tree);
      }
    }
    return List.of(tree);
  }

  private void operands(JCStatement tree, Site step, Setting setting) {
    Expressions expressions = all.expressions;
    switch (tree) {
      case JCTree.JCReturn leave when leave.expr != null -> {
        Site site = all.sites.add(Site.Kind.RETURN, setting.file(), leave.expr);
        site.line = step.line;
        site.type = Sites.typeName(setting.body().returns());
        leave.expr = expressions.through(leave.expr, site, setting);
      }
      case JCTree.JCThrow raise -> raise.expr = expressions.part(raise.expr, step, 0, setting);
      case JCTree.JCYield give ->
          give.value = expressions.part(give.value, setting.choice(), 1, setting);
      case JCTree.JCSwitch choice -> {
        Setting inner = setting.within(step.span);
        Site site = cases(choice.selector, choice.cases, null, inner);
        choice.selector = expressions.through(choice.selector, site, setting);
      }
      default -> {}
    }
  }

  /** Returns the condition if the statements after it also depend on it. */
  private Site branch(JCTree.JCIf tree, List<JCStatement> rest, Setting setting) {
    java.util.List<JCTree> then = new ArrayList<>(List.of(tree.thenpart));
    java.util.List<JCTree> otherwise = new ArrayList<>();
    if (tree.elsepart != null) {
      otherwise.add(tree.elsepart);
    }
    boolean thenJumps = Effects.endsInJump(tree.thenpart);
    boolean onlyOneJumps = thenJumps != Effects.endsInJump(tree.elsepart);
    if (onlyOneJumps) {
      (thenJumps ? otherwise : then).addAll(rest);
    }
    Site site = all.expressions.conditionSite(tree.cond, null, setting);
    site.branches.add(Effects.branch(true, then, all.sites, setting.file()));
    site.branches.add(Effects.branch(false, otherwise, all.sites, setting.file()));
    tree.cond = all.expressions.test(tree.cond, site, setting);
    tree.thenpart = block(tree.thenpart, setting.under(site));
    tree.elsepart = tree.elsepart == null ? null : block(tree.elsepart, setting.under(site));
    return onlyOneJumps ? site : null;
  }

  private void attempt(JCTree.JCTry tree, Setting setting) {
    Setting inner = setting.within(setting.file().span(tree));
    ListBuffer<JCStatement> opened = new ListBuffer<>();
    for (JCTree resource : tree.resources) {
      if (resource instanceof JCTree.JCVariableDecl local) {
        Site store = all.expressions.store(local.sym, local, inner);
        opened.append(step(local, inner)).append(all.hooks.show(local.sym, store, local));
      }
    }
    block(tree.body, setting);
    tree.body.stats = tree.body.stats.prependList(opened.toList());
    for (JCTree.JCCatch catcher : tree.catchers) {
      VarSymbol thrown = catcher.param.sym;
      Setting caught = setting.within(setting.file().span(catcher));
      JCStatement step = step(catcher, caught);
      Site store = all.expressions.store(thrown, catcher.param, caught);
      store.op = "catch";
      var make = all.hooks.make.at(catcher.pos);
      JCStatement tell =
          all.hooks.run("threw", make.Ident(thrown), make.Ident(setting.body().depth()));
      List<JCStatement> opening = List.of(tell, step, all.hooks.show(thrown, store, catcher));
      block(catcher.body, setting);
      catcher.body.stats = catcher.body.stats.prependList(opening);
    }
    if (tree.finalizer != null) {
      block(tree.finalizer, setting);
    }
  }

  /** The {@code super()} that javac adds to a constructor. */
  private static boolean isImplicit(JCTree.JCExpressionStatement run, Setting setting) {
    return Instrumenter.callsConstructor(run) && setting.file().text(run).isEmpty();
  }
}
