package hunch.worker;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.objectweb.asm.Type;

/** Keeps reflection and method handles away from guarded members and from the worker itself. */
final class ReflectionGuard {
  private ReflectionGuard() {}

  /** {@code args} begins with the receiver, if the call has one. */
  static void check(Run run, String call, Object[] args) {
    if (args[0] instanceof Member member) {
      check(run, member);
    } else if (args[0] instanceof Object[] members) {
      Arrays.stream(members).forEach(member -> check(run, (Member) member));
    } else if (args[0] instanceof Class<?> type) {
      check(run, type, "<init>", call.equals("newInstance") ? "()V" : "");
    } else if (args.length > 1 && args[1] instanceof Member member) {
      check(run, member);
    } else if (args.length > 2 && args[1] != null) {
      Class<?> owner =
          args[1] instanceof Class<?> type && !call.equals("bind") ? type : args[1].getClass();
      String name = args[2] instanceof String given ? given : "<init>";
      String descriptor = "";
      for (Object argument : args) {
        descriptor =
            argument instanceof MethodType type ? type.toMethodDescriptorString() : descriptor;
      }
      check(run, owner, name, descriptor);
    }
  }

  private static void check(Run run, Member member) {
    Class<?> owner = member.getDeclaringClass();
    switch (member) {
      case Method method -> check(run, owner, method.getName(), Type.getMethodDescriptor(method));
      case Constructor<?> made -> check(run, owner, "<init>", Type.getConstructorDescriptor(made));
      default -> check(run, owner, member.getName(), "");
    }
  }

  private static void check(Run run, Class<?> type, String name, String descriptor) {
    if (type.getClassLoader() instanceof StudentLoader) {
      return;
    }
    String owner = Type.getInternalName(type);
    Rule rule =
        type.getClassLoader() == Hooks.class.getClassLoader()
                && !StudentLoader.isJUnit(type.getName())
            ? Rule.NATIVE
            : GuardRules.find(owner, name, descriptor);
    if (rule == Rule.VARIES) {
      run.varied = true;
    } else if (rule == Rule.VIRTUAL_THREAD) {
      Supervisor.markSpent();
    } else if (rule != null && rule.reason != null) {
      Stop.Reason reason = name.equals("exit") ? Stop.Reason.HALT : rule.reason;
      throw run.refuse(reason, GuardRules.describe(owner, name) + " by reflection");
    }
  }
}
