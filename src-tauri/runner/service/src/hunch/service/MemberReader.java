package hunch.service;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Describes constructors, methods, fields and programs. */
final class MemberReader {
  private record Lines(int first, int last) {}

  /** Of the members described so far. */
  final Functions functions;

  private final Syntax syntax;
  private final TypeJson types;
  private final Origins origins;
  private final ConsoleCalls console;
  private final Effects effects;
  private final Changes changes;

  MemberReader(Syntax syntax) {
    this.syntax = syntax;
    types = new TypeJson(syntax);
    functions = new Functions(syntax, types);
    origins = new Origins(syntax);
    console = new ConsoleCalls(syntax, origins);
    effects = new Effects(syntax, origins, console);
    changes = new Changes(syntax, origins);
  }

  Api.Member describe(TypeElement owner, Element member) {
    List<Ask> asks =
        member instanceof ExecutableElement method ? trace(List.of(method)).asks() : List.of();
    return describe(owner, member, asks, asks.stream().map(Ask::toRead).toList());
  }

  Api.Program program(TypeElement owner, ExecutableElement main) {
    List<ExecutableElement> run = new ArrayList<>();
    if (!Syntax.is(main, Modifier.STATIC)) {
      ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
          .filter(constructor -> constructor.getParameters().isEmpty())
          .forEach(run::add);
    }
    run.add(main);
    Dialogue dialogue = trace(run);
    Menu menu = Menu.in(dialogue.asks());
    VariableElement args = main.getParameters().isEmpty() ? null : main.getParameters().getFirst();
    boolean usesArgs = args != null && !origins.isUnused(args);
    return new Api.Program(
        describe(owner, main, dialogue.asks(), menu.mainReads()),
        usesArgs,
        usesArgs ? ArgumentNames.of(syntax, origins, args) : List.of(),
        menu.entries(),
        dialogue.readsToEnd);
  }

  private Dialogue trace(List<ExecutableElement> methods) {
    Dialogue dialogue = new Dialogue();
    if (methods.stream().anyMatch(method -> effects.of(method).contains(Api.Effect.READS))) {
      methods.forEach(new DialogueTracer(syntax, origins, console, effects, dialogue)::trace);
    }
    return dialogue;
  }

  private Api.Member describe(
      TypeElement owner, Element member, List<Ask> asks, List<Api.Read> reads) {
    boolean constructor = member.getKind() == ElementKind.CONSTRUCTOR;
    TypeMirror returns = syntax.types.asMemberOf((DeclaredType) owner.asType(), member);
    List<Api.Param> params = new ArrayList<>();
    Set<Api.Effect> does = EnumSet.noneOf(Api.Effect.class);
    List<Integer> changed = List.of();
    List<String> prints = List.of();
    if (member instanceof ExecutableElement method && returns instanceof ExecutableType signature) {
      for (VariableElement parameter : method.getParameters()) {
        params.add(
            new Api.Param(
                Syntax.name(parameter),
                types.of(signature.getParameterTypes().get(params.size()))));
      }
      signature.getParameterTypes().forEach(functions::note);
      returns = constructor ? owner.asType() : signature.getReturnType();
      syntax
          .implementations(method)
          .forEach(implementation -> does.addAll(effects.of(implementation)));
      if (changes.mutates(method)) {
        does.add(Api.Effect.MUTATES);
      }
      changed = changes.parameters(method);
      if (does.contains(Api.Effect.PRINTS) || does.contains(Api.Effect.DIALOGS)) {
        prints = new Printouts(syntax, origins, console, effects).of(method, asks);
      }
    } else {
      does.addAll(effects.of(member));
    }
    Lines lines = lines(member);
    return new Api.Member(
        owner.getQualifiedName().toString(),
        Syntax.name(constructor ? owner : member),
        params,
        types.of(returns),
        Syntax.is(member, Modifier.STATIC),
        isHidden(owner) || isClosedToTests(member),
        doc(member),
        lines.first(),
        lines.last(),
        does,
        changed,
        reads,
        prints);
  }

  boolean isHidden(TypeElement type) {
    return isClosedToTests(type)
        || isCompact(type)
        || type.getNestingKind().isNested() && isHidden(Syntax.owner(type));
  }

  private boolean isClosedToTests(Element element) {
    return Syntax.is(element, Modifier.PRIVATE)
        || !Syntax.is(element, Modifier.PUBLIC)
            && !syntax
                .elements
                .getPackageOf(element)
                .getQualifiedName()
                .contentEquals(Objects.toString(syntax.target().getPackageName(), ""));
  }

  /** The class of a compact source file is the only one whose text was never written. */
  private boolean isCompact(TypeElement type) {
    return !type.getNestingKind().isNested() && !isWritten(syntax.declaration(type));
  }

  private boolean isWritten(TreePath declaration) {
    return declaration != null
        && syntax.end(declaration.getCompilationUnit(), declaration.getLeaf()) >= 0;
  }

  String doc(Element element) {
    TreePath path = syntax.declaration(element);
    if (!isWritten(path)) {
      return "";
    }
    CompilationUnitTree file = path.getCompilationUnit();
    return Comments.above(Syntax.source(file).text(), syntax.start(file, path.getLeaf()));
  }

  /** A member that the compiler made up is placed on the first line of its class. */
  private Lines lines(Element member) {
    TreePath path = syntax.declaration(member);
    if (!isWritten(path)) {
      int line = firstLine(syntax.declaration(member.getEnclosingElement()));
      return new Lines(line, line);
    }
    CompilationUnitTree file = path.getCompilationUnit();
    return new Lines(firstLine(path), Syntax.line(file, syntax.end(file, path.getLeaf()) - 1));
  }

  /** Skips annotations, which often have lines of their own. */
  private int firstLine(TreePath declaration) {
    CompilationUnitTree file = declaration.getCompilationUnit();
    ModifiersTree modifiers =
        switch (declaration.getLeaf()) {
          case MethodTree method -> method.getModifiers();
          case ClassTree type -> type.getModifiers();
          case Tree field -> ((VariableTree) field).getModifiers();
        };
    String text = Syntax.source(file).text();
    int position =
        Math.max(
            Math.max(syntax.start(file, declaration.getLeaf()), syntax.end(file, modifiers)), 0);
    while (position < text.length() - 1 && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return Syntax.line(file, position);
  }
}
