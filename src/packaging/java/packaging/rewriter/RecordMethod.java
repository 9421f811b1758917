package packaging.rewriter;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A record's {@code equals} or {@code hashCode}, field by field. */
final class RecordMethod {
  private static final Type OBJECTS = Type.getType(Objects.class);
  private static final Method EQUALS = Method.getMethod("boolean equals(Object, Object)");
  private static final Method HASH_CODE = Method.getMethod("int hashCode(Object)");

  /** The fields follow the record's class and a string of their names. */
  private static final int FIRST_FIELD = 2;

  private final Type recordType;
  private final List<Handle> fields;
  private final GeneratorAdapter code;

  private RecordMethod(InvokeDynamicInsnNode site, GeneratorAdapter code) {
    this.recordType = (Type) site.bsmArgs[0];
    this.fields = Arrays.stream(site.bsmArgs).skip(FIRST_FIELD).map(Handle.class::cast).toList();
    this.code = code;
  }

  static boolean isAt(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
        && !site.name.equals("toString");
  }

  static MethodInsnNode addTo(ClassNode owner, InvokeDynamicInsnNode site) {
    StaticMethod method = StaticMethod.addTo(owner, site);
    RecordMethod writer = new RecordMethod(site, method.code());
    if (site.name.equals("equals")) {
      writer.writeEquals();
    } else {
      writer.writeHashCode();
    }
    return method.call();
  }

  private void writeEquals() {
    Label equal = code.newLabel();
    Label different = code.newLabel();
    code.loadArgs();
    code.ifCmp(recordType, GeneratorAdapter.EQ, equal);
    code.loadArg(1);
    code.instanceOf(recordType);
    code.ifZCmp(GeneratorAdapter.EQ, different);
    for (Handle field : fields) {
      load(0, field);
      load(1, field);
      jumpIfDifferent(Type.getType(field.getDesc()), different);
    }
    code.mark(equal);
    code.push(true);
    code.returnValue();
    code.mark(different);
    code.push(false);
    code.returnValue();
  }

  private void jumpIfDifferent(Type type, Label different) {
    if (Primitives.has(type)) {
      code.invokeStatic(
          Primitives.boxOf(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
      code.ifZCmp(GeneratorAdapter.NE, different);
    } else {
      code.invokeStatic(OBJECTS, EQUALS);
      code.ifZCmp(GeneratorAdapter.EQ, different);
    }
  }

  private void writeHashCode() {
    code.push(0);
    for (Handle field : fields) {
      Type type = Type.getType(field.getDesc());
      code.push(31);
      code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
      load(0, field);
      if (Primitives.has(type)) {
        code.invokeStatic(
            Primitives.boxOf(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
      } else {
        code.invokeStatic(OBJECTS, HASH_CODE);
      }
      code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
    code.returnValue();
  }

  private void load(int argument, Handle field) {
    code.loadArg(argument);
    code.checkCast(recordType);
    code.getField(recordType, field.getName(), Type.getType(field.getDesc()));
  }
}
