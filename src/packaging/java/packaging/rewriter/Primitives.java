package packaging.rewriter;

import java.lang.invoke.MethodType;
import org.objectweb.asm.Type;

/** The primitive types, and the classes that box them. */
final class Primitives {
  private Primitives() {}

  static boolean has(Type type) {
    return type.getSort() != Type.OBJECT && type.getSort() != Type.ARRAY;
  }

  static Type boxOf(Type primitive) {
    return Type.getType(returning(primitive).wrap().returnType());
  }

  private static MethodType returning(Type type) {
    return MethodType.fromMethodDescriptorString(Type.getMethodDescriptor(type), null);
  }
}
