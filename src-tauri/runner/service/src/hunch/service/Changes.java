package hunch.service;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Which methods change fields, and which change the contents of their arguments. */
final class Changes {
  /** What a method can change that outlives it: a parameter's index, or one of these two. */
  private static final int THIS = -1;

  private static final int STATIC = -2;

  private static final List<String> CONTAINERS =
      List.of(
          "java.util.Collection",
          "java.util.Map",
          "java.util.Map.Entry",
          "java.util.Iterator",
          "java.util.BitSet",
          "java.lang.StringBuilder",
          "java.lang.StringBuffer",
          "java.util.concurrent.atomic.AtomicInteger",
          "java.util.concurrent.atomic.AtomicLong");
  private static final Pattern CHANGES_CONTAINER =
      Pattern.compile(
          "(add|remove|put|set|push|pop|poll|offer|compute|replace|retain|insert|append|delete|getAnd|increment|decrement).*"
              + "|clear|sort|merge|reverse|flip");
  private static final Pattern REACHES_INSIDE =
      Pattern.compile(
          "get.*|peek.*|next|iterator|listIterator|values|keySet|entrySet|subList|computeIfAbsent|append");

  private final Syntax syntax;
  private final Origins origins;
  private final Map<Element, Set<Integer>> changed = new HashMap<>();

  Changes(Syntax syntax, Origins origins) {
    this.syntax = syntax;
    this.origins = origins;
    Map<ExecutableElement, List<Tree>> bodies = new LinkedHashMap<>();
    for (Element element : syntax.declared()) {
      if (element instanceof ExecutableElement method) {
        bodies.put(method, Syntax.flatten(syntax.body(method)));
        changed.put(method, new TreeSet<>());
      }
    }
    boolean grew = true;
    while (grew) {
      grew = false;
      for (var body : bodies.entrySet()) {
        grew |=
            changed.get(body.getKey()).addAll(new Scan(body.getKey()).changedBy(body.getValue()));
      }
    }
  }

  /** Setting up the new object is not a change. */
  boolean mutates(ExecutableElement method) {
    Set<Integer> holders = changedBy(method);
    return holders.contains(STATIC)
        || holders.contains(THIS) && method.getKind() == ElementKind.METHOD;
  }

  List<Integer> parameters(ExecutableElement method) {
    return changedBy(method).stream().filter(holder -> holder >= 0).toList();
  }

  private Set<Integer> changedBy(ExecutableElement called) {
    Set<Integer> holders = new TreeSet<>();
    syntax.implementations(called).forEach(method -> holders.addAll(changed.get(method)));
    return holders;
  }

  /** One pass over one method, with what is known so far about those that it calls. */
  private final class Scan {
    private final ExecutableElement method;
    private final Set<Integer> holders = new HashSet<>();
    private final Set<Element> followed = new HashSet<>();

    Scan(ExecutableElement method) {
      this.method = method;
    }

    Set<Integer> changedBy(List<Tree> code) {
      for (Tree tree : code) {
        switch (tree) {
          case AssignmentTree assignment -> store(assignment.getVariable());
          case CompoundAssignmentTree assignment -> store(assignment.getVariable());
          case UnaryTree step when step.getKind().name().endsWith("CREMENT") ->
              store(step.getExpression());
          case MethodInvocationTree _, NewClassTree _, MemberReferenceTree _ ->
              call(syntax.call(tree), tree instanceof NewClassTree);
          default -> {}
        }
      }
      return holders;
    }

    private void store(Tree place) {
      VariableElement variable = syntax.variable(Syntax.bare(place));
      if (variable == null || variable.getKind().isField()) {
        changeInside(place);
      }
    }

    private void call(Call call, boolean onNewObject) {
      if (call == null) {
        return;
      }
      for (int holder : Changes.this.changedBy(call.method())) {
        if (holder == STATIC) {
          holders.add(STATIC);
        } else if (holder >= 0) {
          changeArgument(call, holder);
        } else if (!onNewObject) {
          changeReceiver(call);
        }
      }
      if (call.is("java.util.Arrays", "sort", "parallelSort", "fill", "setAll")
          || call.is(
              "java.util.Collections",
              "sort",
              "reverse",
              "shuffle",
              "swap",
              "fill",
              "rotate",
              "addAll",
              "replaceAll",
              "copy")) {
        changeArgument(call, 0);
      } else if (call.is("java.lang.System", "arraycopy")) {
        changeArgument(call, 2);
      } else if (changesContainer(call)) {
        changeReceiver(call);
      }
    }

    private boolean changesContainer(Call call) {
      return CHANGES_CONTAINER.matcher(call.name()).matches()
          && syntax.declaration(call.method()) == null
          && CONTAINERS.stream()
              .anyMatch(name -> syntax.isA(Syntax.owner(call.method()).asType(), name));
    }

    private void changeArgument(Call call, int index) {
      if (index < call.args().size()) {
        changeInside(call.args().get(index));
      }
    }

    private void changeReceiver(Call call) {
      if (call.receiver() == null) {
        holders.add(Syntax.is(call.method(), Modifier.STATIC) ? STATIC : THIS);
      } else {
        changeInside(call.receiver());
      }
    }

    /** Blames whatever holds the object that an expression reaches. */
    private void changeInside(Tree expression) {
      Tree tree = Syntax.bare(expression);
      VariableElement variable = syntax.variable(tree);
      if (tree instanceof ArrayAccessTree access) {
        changeInside(access.getExpression());
      } else if (tree instanceof MethodInvocationTree) {
        Call call = syntax.call(tree);
        if (call != null && givesOwnContents(call)) {
          changeReceiver(call);
        }
      } else if (variable != null) {
        changeVariable(variable, tree);
      }
    }

    private void changeVariable(VariableElement variable, Tree mention) {
      if (Syntax.is(variable, Modifier.STATIC)) {
        holders.add(STATIC);
      } else if (mention instanceof MemberSelectTree select) {
        changeInside(select.getExpression());
      } else if (variable.getKind().isField()) {
        holders.add(THIS);
      } else if (method.getParameters().contains(variable)) {
        holders.add(method.getParameters().indexOf(variable));
      } else if (variable.getKind() == ElementKind.PARAMETER) {
        changeIteratedBy(syntax.declaration(variable));
      } else if (followed.add(variable)) {
        origins.givenTo(variable).forEach(this::changeInside);
      }
    }

    /** In {@code items.forEach(item -> ...)}, the parameter is inside {@code items}. */
    private void changeIteratedBy(TreePath parameter) {
      Call call =
          parameter == null
              ? null
              : syntax.call(parameter.getParentPath().getParentPath().getLeaf());
      if (call != null && call.name().equals("forEach")) {
        changeReceiver(call);
      }
    }

    private boolean givesOwnContents(Call call) {
      if (syntax.declaration(call.method()) == null) {
        return REACHES_INSIDE.matcher(call.name()).matches();
      }
      return origins.givenTo(call.method()).stream()
          .map(syntax::variable)
          .anyMatch(result -> result != null && result.getKind().isField());
    }
  }
}
