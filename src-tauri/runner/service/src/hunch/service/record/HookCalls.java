package hunch.service.record;

import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Scope.WriteableScope;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Symtab;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCExpressionStatement;
import com.sun.tools.javac.tree.JCTree.JCStatement;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Names;
import hunch.common.Site;

/** Makes typed trees that call the worker's {@code RecordHooks}. */
final class HookCalls {
  final TreeMaker make;
  final Symtab symbols;
  final Names names;
  private final ClassSymbol hooks;

  HookCalls(Context context) {
    make = TreeMaker.instance(context);
    symbols = Symtab.instance(context);
    names = Names.instance(context);
    Symbol home = symbols.enterPackage(symbols.unnamedModule, names.fromString("hunch.worker"));
    hooks = new ClassSymbol(Flags.PUBLIC, names.fromString("RecordHooks"), home);
    hooks.members_field = WriteableScope.create(hooks);
    Type.ClassType type = (Type.ClassType) hooks.type;
    type.supertype_field = symbols.objectType;
    type.interfaces_field = List.nil();
    type.typarams_field = List.nil();
  }

  /** Has the value and the type of {@code value}, as a generic method's result would. */
  JCExpression value(JCExpression value, Site site) {
    Type type = value.type.baseType();
    make.at(value.pos);
    return call("value", erased(type), value, make.Literal(site.id)).setType(type);
  }

  /** The same for a condition that assigns or binds a variable, which javac must still see. */
  JCExpression outcome(JCExpression test, Site site) {
    make.at(test.pos);
    JCExpression held = or(value(make.Literal(true), site), make.Literal(true));
    JCExpression failed = and(value(make.Literal(false), site), make.Literal(false));
    return or(and(test, held), failed);
  }

  /** Calls a hook just before a condition is tested. */
  JCExpression before(String hook, Site site, JCExpression test) {
    make.at(test.pos);
    return and(or(about(hook, site), make.Literal(true)), test);
  }

  JCExpressionStatement tell(String hook, Site site, JCTree at) {
    return make.at(at.pos).Exec(about(hook, site));
  }

  JCExpressionStatement show(VarSymbol variable, Site site, JCTree at) {
    return make.at(at.pos).Exec(value(make.Ident(variable), site));
  }

  JCStatement run(String hook, JCExpression... args) {
    return make.Exec(call(hook, symbols.voidType, args));
  }

  JCExpression call(String hook, Type returns, JCExpression... args) {
    List<Type> params = List.from(args).map(arg -> erased(arg.type.baseType()));
    Type type = new Type.MethodType(params, returns, List.nil(), symbols.methodClass);
    Symbol method =
        new MethodSymbol(Flags.PUBLIC | Flags.STATIC, names.fromString(hook), type, hooks);
    return make.App(make.Select(make.Ident(hooks), method), List.from(args));
  }

  VarSymbol local(String name, Type type, ClassSymbol in) {
    Symbol owner = new MethodSymbol(Flags.BLOCK, names.empty, null, in);
    return new VarSymbol(Flags.SYNTHETIC, names.fromString(name), type, owner);
  }

  JCExpression nothing() {
    return make.Literal(TypeTag.BOT, null).setType(symbols.botType);
  }

  private JCExpression about(String hook, Site site) {
    return call(hook, symbols.booleanType, make.Literal(site.id));
  }

  private Type erased(Type type) {
    return type.isPrimitive() ? type : symbols.objectType;
  }

  private JCExpression and(JCExpression left, JCExpression right) {
    return logic(JCTree.Tag.AND, left, right);
  }

  private JCExpression or(JCExpression left, JCExpression right) {
    return logic(JCTree.Tag.OR, left, right);
  }

  /** javac turns these two into jumps by their tags, and never looks at the opcode. */
  private JCExpression logic(JCTree.Tag tag, JCExpression left, JCExpression right) {
    Type truth = symbols.booleanType;
    Type type = new Type.MethodType(List.of(truth, truth), truth, List.nil(), symbols.methodClass);
    JCTree.JCBinary both = make.Binary(tag, left, right);
    both.operator = new Symbol.OperatorSymbol(names.empty, type, 0, symbols.noSymbol);
    return both.setType(truth);
  }
}
