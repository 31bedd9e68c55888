package hunch.service;

import com.sun.source.tree.ExpressionTree;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** A method call, {@code new} or method reference. The receiver is null where none is written. */
record Call(
    ExecutableElement method, ExpressionTree receiver, List<? extends ExpressionTree> args) {
  String name() {
    return Syntax.name(method);
  }

  /** The canonical name of the class that declares the method. */
  String owner() {
    return Syntax.owner(method).getQualifiedName().toString();
  }

  boolean is(String owner, String... names) {
    return Arrays.asList(names).contains(name()) && owner().equals(owner);
  }

  boolean constructs() {
    return method.getKind() == ElementKind.CONSTRUCTOR;
  }

  boolean exits() {
    return is("java.lang.System", "exit") || is("java.lang.Runtime", "exit", "halt");
  }
}
