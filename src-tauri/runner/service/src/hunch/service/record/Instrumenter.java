package hunch.service.record;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.code.Types;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCBlock;
import com.sun.tools.javac.tree.JCTree.JCClassDecl;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCLambda;
import com.sun.tools.javac.tree.JCTree.JCMethodDecl;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.tree.JCTree.JCVariableDecl;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.ListBuffer;
import hunch.common.Site;

/** Gives each method, lambda and initialiser a frame, and its insides to {@link Statements}. */
public final class Instrumenter {
  public record Done(java.util.List<String> files, java.util.List<Site> sites) {}

  final Sites sites;
  final HookCalls hooks;
  final Types types;
  final Statements statements = new Statements(this);
  final Expressions expressions = new Expressions(this);
  private final TreeMaker make;

  private Instrumenter(Context context, Sites sites) {
    this.sites = sites;
    hooks = new HookCalls(context);
    types = Types.instance(context);
    make = hooks.make;
  }

  public static Done apply(JavacTask task, java.util.List<CompilationUnitTree> files) {
    Sites sites = new Sites(files);
    Instrumenter all = new Instrumenter(((BasicJavacTask) task).getContext(), sites);
    for (Sites.File file : sites.files) {
      for (JCTree declared : file.tree().defs) {
        if (declared instanceof JCClassDecl type) {
          all.type(type, file);
        }
      }
    }
    return new Done(files.stream().map(file -> file.getSourceFile().getName()).toList(), sites.all);
  }

  void type(JCClassDecl tree, Sites.File file) {
    ListBuffer<JCTree> members = new ListBuffer<>();
    for (JCTree member : tree.defs) {
      members.add(member);
      switch (member) {
        case JCClassDecl inner -> type(inner, file);
        case JCMethodDecl method -> method(method, tree.sym, file);
        case JCBlock block -> {
          Setting setting = setting(file, tree.sym, !block.isStatic(), block, null);
          block.stats = initialiser(block, setting, statements.list(block.stats, setting));
        }
        case JCVariableDecl field when (field.sym.flags() & Flags.ENUM) != 0 -> {
          if (field.init instanceof JCTree.JCNewClass constant && constant.def != null) {
            type(constant.def, file);
          }
        }
        case JCVariableDecl field when field.init != null && field.sym.getConstValue() == null ->
            members.add(firstValue(field, tree.sym, file));
        default -> {}
      }
    }
    tree.defs = members.toList();
  }

  void lambda(JCLambda tree, Setting outer) {
    Type returns = tree.getDescriptorType(types).getReturnType();
    Setting.Body around = outer.body();
    Setting setting = setting(outer.file(), around.type(), around.hasThis(), tree, returns);
    Site site = frame("lambda", tree, setting);
    List<JCStatement> body;
    if (tree.body instanceof JCExpression result) {
      tree.canCompleteNormally = returns.hasTag(TypeTag.VOID);
      make.at(result.pos);
      body = List.of(tree.canCompleteNormally ? make.Exec(result) : make.Return(result));
    } else {
      body = ((JCBlock) tree.body).stats;
    }
    List<JCStatement> opening = entering(site, tree.params, tree, setting);
    JCStatement rest = leaving(statements.list(body, setting), tree, setting);
    tree.body = make.Block(0, opening.append(rest));
  }

  private void method(JCMethodDecl tree, ClassSymbol type, Sites.File file) {
    if (tree.body == null || (tree.sym.flags() & (Flags.GENERATEDCONSTR | Flags.ANONCONSTR)) != 0) {
      return;
    }
    Setting setting = setting(file, type, !tree.sym.isStatic(), tree, tree.sym.getReturnType());
    boolean constructs = tree.sym.isConstructor();
    Site site = frame(constructs ? "new " + type.name : type.name + "." + tree.name, tree, setting);
    site.op = tree.name.toString();
    List<JCStatement> body = tree.body.stats;
    ListBuffer<JCStatement> early = new ListBuffer<>();
    // A `try` may not hold the call of another constructor.
    for (; body.stream().anyMatch(Instrumenter::callsConstructor); body = body.tail) {
      early.add(body.head);
    }
    Setting first = constructs ? setting.withoutThis() : setting;
    List<JCStatement> opening =
        entering(site, tree.params, tree, first).appendList(statements.list(early.toList(), first));
    if (constructs) {
      opening = opening.append(hooks.run("made", make.at(tree.pos).This(type.type)));
    }
    tree.body.stats = opening.append(leaving(statements.list(body, setting), tree, setting));
  }

  static boolean callsConstructor(JCStatement statement) {
    return statement instanceof JCTree.JCExpressionStatement run
        && run.expr instanceof JCTree.JCMethodInvocation call
        && TreeInfo.symbol(call.meth).isConstructor();
  }

  /** Moves a field's first value to a block of its own, where there is room for hooks. */
  private JCBlock firstValue(JCVariableDecl field, ClassSymbol type, Sites.File file) {
    Setting setting = setting(file, type, !field.sym.isStatic(), field, null);
    JCStatement step = statements.step(field, setting);
    Site store = expressions.store(field.sym, field, setting);
    JCExpression value = expressions.part(field.init, store, Site.STORED, setting);
    field.init = null;
    JCStatement assignment = make.at(field.pos).Assignment(field.sym, value);
    List<JCStatement> body = List.of(step, assignment, hooks.show(field.sym, store, field));
    return make.Block(field.sym.flags() & Flags.STATIC, initialiser(field, setting, body));
  }

  private List<JCStatement> initialiser(JCTree tree, Setting setting, List<JCStatement> body) {
    Site site = frame("fields of " + setting.body().type().name, tree, setting);
    site.op = "fields";
    return entering(site, List.nil(), tree, setting).append(leaving(body, tree, setting));
  }

  private Setting setting(
      Sites.File file, ClassSymbol type, boolean hasThis, JCTree tree, Type returns) {
    VarSymbol depth = hooks.local("$depth", hooks.symbols.intType, type);
    Setting.Body body = new Setting.Body(type, hasThis, returns, depth, Effects.fieldsSet(tree));
    return new Setting(file, body, file.span(tree), null, null);
  }

  private Site frame(String name, JCTree tree, Setting setting) {
    Site site = sites.add(Site.Kind.METHOD, setting.file(), tree);
    site.name = name;
    return site;
  }

  private List<JCStatement> entering(
      Site site, List<JCVariableDecl> params, JCTree at, Setting setting) {
    Setting.Body body = setting.body();
    make.at(at.pos);
    JCExpression self = body.hasThis() ? make.This(body.type().type) : hooks.nothing();
    JCExpression enter = hooks.call("enter", hooks.symbols.intType, self, make.Literal(site.id));
    ListBuffer<JCStatement> all = ListBuffer.of(make.VarDef(body.depth(), enter));
    int index = 0;
    for (JCVariableDecl param : params) {
      Site given = sites.add(Site.Kind.PARAMETER, setting.file(), param, null, ++index);
      given.name = given.text = param.name.toString();
      given.line = site.line;
      if (!param.name.isEmpty()) {
        all.add(hooks.show(param.sym, given, at));
      }
    }
    return all.toList();
  }

  private JCStatement leaving(List<JCStatement> body, JCTree at, Setting setting) {
    VarSymbol depth = setting.body().depth();
    VarSymbol thrown = hooks.local("$thrown", hooks.symbols.throwableType, setting.body().type());
    make.at(at.pos);
    JCStatement threw = hooks.run("threw", make.Ident(thrown), make.Ident(depth));
    JCBlock passOn = make.Block(0, List.of(threw, make.Throw(make.Ident(thrown))));
    JCTree.JCTry guarded =
        make.Try(
            make.Block(0, body),
            List.of(make.Catch(make.VarDef(thrown, null), passOn)),
            make.Block(0, List.of(hooks.run("leave", make.Ident(depth)))));
    guarded.finallyCanCompleteNormally = true;
    return guarded;
  }
}
