package packaging.rewriter;

import java.util.Arrays;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Picks the case of a pattern switch by a chain of {@code instanceof}. It is given the value and
 * the first case to try, which is not zero after a guard has failed. Null gives -1, and a value
 * that matches nothing gives the number of cases.
 */
final class TypeSwitch {
  private TypeSwitch() {}

  static boolean isAt(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")
        && site.bsm.getName().equals("typeSwitch")
        && Arrays.stream(site.bsmArgs).allMatch(Type.class::isInstance);
  }

  static MethodInsnNode addTo(ClassNode owner, InvokeDynamicInsnNode site) {
    StaticMethod method = StaticMethod.addTo(owner, site);
    GeneratorAdapter code = method.code();
    for (int index = 0; index < site.bsmArgs.length; index++) {
      Label next = code.newLabel();
      code.loadArg(0);
      code.instanceOf((Type) site.bsmArgs[index]);
      code.ifZCmp(GeneratorAdapter.EQ, next);
      code.loadArg(1);
      code.push(index);
      code.ifICmp(GeneratorAdapter.GT, next);
      give(code, index);
      code.mark(next);
    }
    Label isNull = code.newLabel();
    code.loadArg(0);
    code.ifNull(isNull);
    give(code, site.bsmArgs.length);
    code.mark(isNull);
    give(code, -1);
    return method.call();
  }

  private static void give(GeneratorAdapter code, int index) {
    code.push(index);
    code.returnValue();
  }
}
