package hunch.service;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The attributed syntax trees of a unit, and what their names refer to. */
final class Syntax {
  final JavacTask task;
  final Elements elements;
  final Types types;

  /** The target comes first. */
  final List<CompilationUnitTree> files;

  private final Trees trees;
  private final TreePath anyPath;
  private final Map<Element, TreePath> declarations = new LinkedHashMap<>();
  private final Map<String, List<ExecutableElement>> methodsByName = new HashMap<>();

  Syntax(JavacTask task, List<CompilationUnitTree> files) {
    this.task = task;
    this.elements = task.getElements();
    this.types = task.getTypes();
    this.trees = Trees.instance(task);
    this.files = files;
    this.anyPath = new TreePath(target());
    forEachPath(this::index);
  }

  private void index(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ClassTree || tree instanceof MethodTree || tree instanceof VariableTree) {
      Element element = element(tree);
      declarations.put(element, path);
      if (element instanceof ExecutableElement method) {
        methodsByName.computeIfAbsent(name(method), _ -> new ArrayList<>()).add(method);
      }
    }
  }

  CompilationUnitTree target() {
    return files.getFirst();
  }

  static Source source(CompilationUnitTree file) {
    return MemoryFiles.sourceOf(file.getSourceFile());
  }

  void forEachPath(Consumer<TreePath> action) {
    files.forEach(file -> forEachPath(new TreePath(file), action));
  }

  static void forEachPath(TreePath root, Consumer<TreePath> action) {
    new TreeScanner<Void, TreePath>() {
      @Override
      public Void scan(Tree tree, TreePath parent) {
        if (tree == null) {
          return null;
        }
        TreePath path = tree == root.getLeaf() ? root : new TreePath(parent, tree);
        action.accept(path);
        return tree.accept(this, path);
      }
    }.scan(root.getLeaf(), null);
  }

  /** A tree and everything in it, in source order. */
  static List<Tree> flatten(Tree root) {
    List<Tree> all = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) {
          all.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(root, null);
    return all;
  }

  /** What a name, call or declaration stands for. Once attributed, a tree needs no true path. */
  Element element(Tree tree) {
    return tree == null ? null : trees.getElement(new TreePath(anyPath, tree));
  }

  TypeMirror type(Tree tree) {
    return trees.getTypeMirror(new TreePath(anyPath, tree));
  }

  /** The variable or field that an expression names, or null. */
  VariableElement variable(Tree tree) {
    boolean names =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof VariableTree;
    return names && element(tree) instanceof VariableElement variable ? variable : null;
  }

  /** The value of a literal or a named constant, or null. */
  Object constant(Tree tree) {
    if (tree instanceof LiteralTree literal) {
      return literal.getValue();
    }
    VariableElement variable = variable(tree);
    return variable == null ? null : variable.getConstantValue();
  }

  /** Everything that the unit declares, in source order. */
  Set<Element> declared() {
    return declarations.keySet();
  }

  /** Null for anything outside the unit, and for members that the compiler makes up. */
  TreePath declaration(Element element) {
    return declarations.get(element);
  }

  BlockTree body(Element method) {
    TreePath path = declaration(method);
    return path != null && path.getLeaf() instanceof MethodTree tree ? tree.getBody() : null;
  }

  ExpressionTree initializer(Element variable) {
    TreePath path = declaration(variable);
    return path != null && path.getLeaf() instanceof VariableTree tree
        ? tree.getInitializer()
        : null;
  }

  /** The unit's methods that a call may run: the one named, then those that override it. */
  List<ExecutableElement> implementations(ExecutableElement called) {
    List<ExecutableElement> found = new ArrayList<>();
    if (body(called) != null) {
      found.add(called);
    }
    if (called.getKind() == ElementKind.METHOD) {
      for (ExecutableElement other : methodsByName.getOrDefault(name(called), List.of())) {
        if (body(other) != null && elements.overrides(other, called, owner(other))) {
          found.add(other);
        }
      }
    }
    return found;
  }

  /** The call that a tree makes, or null if it is no call. */
  Call call(Tree tree) {
    return switch (tree) {
      case MethodInvocationTree invocation when element(tree) instanceof ExecutableElement method ->
          new Call(
              method,
              invocation.getMethodSelect() instanceof MemberSelectTree select
                  ? select.getExpression()
                  : null,
              invocation.getArguments());
      case NewClassTree creation when element(tree) instanceof ExecutableElement constructor ->
          new Call(constructor, null, creation.getArguments());
      case MemberReferenceTree reference when element(tree) instanceof ExecutableElement method ->
          new Call(method, reference.getQualifierExpression(), List.of());
      case null, default -> null;
    };
  }

  boolean isA(TypeMirror type, String className) {
    return supertype(type, className) != null;
  }

  /** {@code type} seen as the named class, with that class's type arguments, or null. */
  DeclaredType supertype(TypeMirror type, String className) {
    if (!(type instanceof DeclaredType declared)) {
      return null;
    }
    if (className(declared).equals(className)) {
      return declared;
    }
    for (TypeMirror parent : types.directSupertypes(type)) {
      DeclaredType found = supertype(parent, className);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  int start(CompilationUnitTree file, Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(file, tree);
  }

  /** Negative for a tree that the compiler made up. */
  int end(CompilationUnitTree file, Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(file, tree);
  }

  static int line(CompilationUnitTree file, int position) {
    return (int) file.getLineMap().getLineNumber(Math.max(position, 0));
  }

  /** An expression without the brackets and casts around it. */
  static Tree bare(Tree tree) {
    return switch (tree) {
      case ParenthesizedTree brackets -> bare(brackets.getExpression());
      case TypeCastTree cast -> bare(cast.getExpression());
      case null, default -> tree;
    };
  }

  static String name(Element element) {
    return element.getSimpleName().toString();
  }

  /** The canonical name of a class type, or "" for any other type. */
  static String className(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? ((TypeElement) declared.asElement()).getQualifiedName().toString()
        : "";
  }

  static TypeElement owner(Element member) {
    return (TypeElement) member.getEnclosingElement();
  }

  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }
}
