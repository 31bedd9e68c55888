package hunch.service.record;

import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Kinds;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.ListBuffer;
import hunch.common.Site;
import hunch.common.Site.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** Passes the value of each part of an expression through a hook. */
final class Expressions {
  private final Instrumenter all;
  private final Map<Symbol, Site.Span> scopes = new HashMap<>();

  Expressions(Instrumenter all) {
    this.all = all;
  }

  /** An expression whose value is operand number {@code index} of {@code parent}. */
  JCExpression part(JCExpression whole, Site parent, int index, Setting setting) {
    JCExpression tree = TreeInfo.skipParens(whole);
    if (tree.type.constValue() != null) {
      return all.hooks.value(tree, Constants.site(tree, parent, index, all.sites, setting.file()));
    }
    if (tree instanceof JCTree.JCLambda lambda) {
      all.lambda(lambda, setting);
    }
    if (isLeftAlone(tree, setting)) {
      return tree;
    }
    Site site = all.sites.add(Kind.OPERATION, setting.file(), tree, parent, index);
    boolean setsVariable = tree.type.hasTag(TypeTag.BOOLEAN) && Effects.setsVariable(tree);
    describe(tree, site, setting);
    return setsVariable ? all.hooks.outcome(tree, site) : all.hooks.value(tree, site);
  }

  /** An expression that is a statement. */
  List<JCStatement> alone(JCTree.JCExpressionStatement run, Setting setting) {
    JCExpression tree = TreeInfo.skipParens(run.expr);
    Site site = all.sites.add(Kind.OPERATION, setting.file(), tree);
    describe(tree, site, setting);
    if (tree.type.hasTag(TypeTag.VOID)) {
      return List.of(run, all.hooks.tell("done", site, run));
    }
    site.dropped = site.kind == Kind.CALL;
    run.expr = all.hooks.value(tree, site);
    return List.of(run);
  }

  /** An expression that {@code site} has the same value as, such as what is returned. */
  JCExpression through(JCExpression tree, Site site, Setting setting) {
    JCExpression inner = part(tree, site, 0, setting);
    return canPass(inner.type, setting) ? all.hooks.value(inner, site) : inner;
  }

  JCExpression test(JCExpression tree, Site site, Setting setting) {
    if (tree.type.constValue() != null) {
      return tree;
    }
    return Effects.setsVariable(tree)
        ? all.hooks.outcome(part(tree, site, 0, setting), site)
        : through(tree, site, setting);
  }

  Site conditionSite(JCExpression tree, Site parent, Setting setting) {
    Site site = all.sites.add(Kind.CONDITION, setting.file(), TreeInfo.skipParens(tree), parent, 0);
    site.branches = new ArrayList<>();
    return site;
  }

  /** The site of a variable's first value. */
  Site store(VarSymbol variable, JCTree declaration, Setting setting) {
    Site site = all.sites.add(Kind.STORE, setting.file(), declaration);
    site.text = variable.name.toString();
    site.op = "=";
    name(variable, site, setting);
    return site;
  }

  /** The block in which a local variable first appears, which may not be where it is first set. */
  Site.Span scopeOf(Symbol variable, Setting setting) {
    return scopes.computeIfAbsent(variable, _ -> setting.scope());
  }

  static String operator(JCExpression tree) {
    return switch (tree) {
      case JCTree.JCUnary one when one.getTag().isPostUnaryOp() -> "_" + one.operator.name;
      case JCTree.JCOperatorExpression any -> any.operator.name.toString();
      case JCTree.JCAssign _ -> "=";
      case JCTree.JCTypeCast _ -> "cast";
      case JCTree.JCConditional _, JCTree.JCSwitchExpression _ -> "choice";
      default -> null;
    };
  }

  private void describe(JCExpression tree, Site site, Setting setting) {
    site.op = operator(tree);
    if (Effects.target(tree) instanceof JCExpression target) {
      assignment(tree, target, site, setting);
      return;
    }
    switch (tree) {
      case JCTree.JCFieldAccess size when size.sym == all.hooks.symbols.lengthVar ->
          size.selected = part(size.selected, site, 0, setting);
      case JCTree.JCIdent _, JCTree.JCFieldAccess _, JCTree.JCArrayAccess _ -> {
        site.kind = Kind.READ;
        place(tree, site, setting);
      }
      case JCTree.JCLiteral _ -> site.kind = Kind.LITERAL;
      case JCTree.JCBinary both -> {
        both.lhs = part(both.lhs, site, 0, setting);
        both.rhs = part(both.rhs, site, 1, setting);
      }
      case JCTree.JCUnary one -> one.arg = part(one.arg, site, 0, setting);
      case JCTree.JCTypeCast cast -> cast.expr = part(cast.expr, site, 0, setting);
      case JCTree.JCInstanceOf is -> is.expr = part(is.expr, site, 0, setting);
      case JCTree.JCConditional choice -> {
        choice.cond = test(choice.cond, conditionSite(choice.cond, site, setting), setting);
        choice.truepart = part(choice.truepart, site, 1, setting);
        choice.falsepart = part(choice.falsepart, site, 1, setting);
      }
      case JCTree.JCSwitchExpression choice -> {
        Setting inner = setting.within(site.span).choosing(site);
        Site test = all.statements.cases(choice.selector, choice.cases, site, inner);
        choice.selector = through(choice.selector, test, setting);
      }
      case JCTree.JCMethodInvocation call -> {
        Symbol method = TreeInfo.symbol(call.meth);
        called(Kind.CALL, method, site);
        if (call.meth instanceof JCTree.JCFieldAccess member && !method.isStatic()) {
          member.selected = part(member.selected, site, 0, setting);
        }
        call.args = arguments(call.args, site, setting);
      }
      case JCTree.JCNewClass made -> {
        called(Kind.NEW, made.constructor, site);
        made.args = arguments(made.args, site, setting);
        if (made.def != null) {
          all.type(made.def, setting.file());
        }
      }
      case JCTree.JCNewArray made -> {
        site.op = "array";
        made.dims = arguments(made.dims, site, setting);
        made.elems = made.elems == null ? null : arguments(made.elems, site, setting);
      }
      default -> {}
    }
  }

  private void assignment(JCExpression tree, JCExpression target, Site site, Setting setting) {
    site.kind = Kind.STORE;
    site.text = setting.file().text(target);
    site.type = Sites.typeName(all.types.unboxedTypeOrType(target.type));
    if (!(tree instanceof JCTree.JCAssign)) {
      site.parts = java.util.List.of(all.sites.add(Kind.READ, setting.file(), target, site, 0).id);
    }
    place(target, site, setting);
    if (site.parts != null) {
      Site old = all.sites.all.get(site.parts.getFirst());
      old.place = site.place;
      old.name = site.name;
    }
    if (tree instanceof JCTree.JCAssign assign) {
      assign.rhs = part(assign.rhs, site, Site.STORED, setting);
    } else if (tree instanceof JCTree.JCAssignOp assign) {
      assign.rhs = part(assign.rhs, site, Site.STORED, setting);
    }
  }

  private void place(JCExpression tree, Site site, Setting setting) {
    if (tree instanceof JCTree.JCArrayAccess element) {
      site.place = Site.Place.ELEMENT;
      element.indexed = part(element.indexed, site, Site.OWNER, setting);
      element.index = part(element.index, site, Site.INDEX, setting);
      return;
    }
    Symbol variable = TreeInfo.symbol(tree);
    name(variable, site, setting);
    if (tree instanceof JCTree.JCFieldAccess member && !variable.isStatic()) {
      member.selected = part(member.selected, site, Site.OWNER, setting);
    }
  }

  private void name(Symbol variable, Site site, Setting setting) {
    site.name = Sites.nameOf(variable);
    if (variable.owner.kind == Kinds.Kind.TYP) {
      site.place = variable.isStatic() ? Site.Place.STATIC : Site.Place.FIELD;
      site.owner = variable.owner.flatName().toString();
      site.library = !all.sites.isStudents(variable);
      return;
    }
    site.place = Site.Place.LOCAL;
    site.scope = scopeOf(variable, setting);
    Setting.Body body = setting.body();
    // A record's constructor sets its fields from its parameters when it ends.
    if (site.kind == Kind.STORE
        && (body.type().flags() & Flags.RECORD) == 0
        && !body.fieldsSet().contains(site.name)
        && body.type().members().findFirst(variable.name, it -> it.kind == Kinds.Kind.VAR)
            instanceof VarSymbol field
        && (field.flags() & Flags.FINAL) == 0) {
      site.hides = Sites.nameOf(field);
    }
  }

  private void called(Kind kind, Symbol method, Site site) {
    site.kind = kind;
    site.name = method.name.toString();
    site.owner = method.owner.flatName().toString();
    site.library = !all.sites.isStudents(method);
  }

  private List<JCExpression> arguments(List<JCExpression> args, Site site, Setting setting) {
    ListBuffer<JCExpression> out = new ListBuffer<>();
    args.forEach(arg -> out.add(part(arg, site, out.size() + 1, setting)));
    return out.toList();
  }

  private boolean isLeftAlone(JCExpression tree, Setting setting) {
    Symbol named = TreeInfo.symbol(tree);
    var names = all.hooks.names;
    return tree instanceof JCTree.JCFunctionalExpression
        || !canPass(tree.type, setting)
        || named != null && (named.name == names._this || named.name == names._super)
        || named != null && (named.kind != Kinds.Kind.VAR || named.name == names._class);
  }

  /** A hook's result is cast back, which takes a class that this code is allowed to name. */
  private boolean canPass(Type type, Setting setting) {
    if (type.isPrimitive() || type.hasTag(TypeTag.BOT)) {
      return true;
    }
    Type erased = all.types.erasure(type);
    if (erased instanceof Type.ArrayType array) {
      return canPass(array.elemtype, setting);
    }
    Symbol named = erased.tsym;
    Symbol here = setting.body().type();
    return (named.flags() & Flags.PRIVATE) != 0
        ? named.outermostClass() == here.outermostClass()
        : (named.flags() & Flags.PUBLIC) != 0 || named.packge() == here.packge();
  }
}
