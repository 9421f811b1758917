package packaging.rewriter;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class of one lambda or method reference. Its fields are what that captures. */
final class LambdaClass {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final String FACTORY = "of";
  private static final String ONLY_INSTANCE = "INSTANCE";

  private final ClassNode node = new ClassNode();
  private final InvokeDynamicInsnNode site;
  private final Type self;
  private final Type[] captures;
  private final Method constructor;

  /** The class joins the nest of {@code host}, so that it may call private methods. */
  LambdaClass(ClassNode owner, ClassNode host, InvokeDynamicInsnNode site) {
    int number = host.nestMembers == null ? 0 : host.nestMembers.size();
    this.site = site;
    this.self = Type.getObjectType(owner.name + "$$Lambda" + number);
    this.captures = Type.getArgumentTypes(site.desc);
    this.constructor = new Method("<init>", Type.VOID_TYPE, captures);
    node.visit(
        owner.version,
        Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
        self.getInternalName(),
        null,
        OBJECT.getInternalName(),
        new String[] {Type.getReturnType(site.desc).getInternalName()});
    node.visitNestHost(host.name);
    host.visitNestMember(node.name);
    writeConstructor();
    writeFactory();
    writeCall();
  }

  /** A lambda that needs bridges or is serialisable has another bootstrap method. */
  static boolean isAt(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && site.bsm.getName().equals("metafactory");
  }

  ClassNode node() {
    return node;
  }

  MethodInsnNode creation() {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, FACTORY, site.desc, false);
  }

  private void writeConstructor() {
    GeneratorAdapter code = method(Opcodes.ACC_PRIVATE, constructor);
    code.loadThis();
    code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
    for (int index = 0; index < captures.length; index++) {
      addField(0, fieldName(index), captures[index]);
      code.loadThis();
      code.loadArg(index);
      code.putField(self, fieldName(index), captures[index]);
    }
    code.returnValue();
  }

  private void writeFactory() {
    GeneratorAdapter code = method(Opcodes.ACC_STATIC, new Method(FACTORY, site.desc));
    if (captures.length == 0) {
      writeOnlyInstance();
      code.getStatic(self, ONLY_INSTANCE, self);
    } else {
      construct(code);
    }
    code.returnValue();
  }

  private void writeOnlyInstance() {
    addField(Opcodes.ACC_STATIC, ONLY_INSTANCE, self);
    GeneratorAdapter code = method(Opcodes.ACC_STATIC, Method.getMethod("void <clinit>()"));
    construct(code);
    code.putStatic(self, ONLY_INSTANCE, self);
    code.returnValue();
  }

  private void construct(GeneratorAdapter code) {
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
  }

  /** The interface's method, which passes the captures and its arguments to the target. */
  private void writeCall() {
    Type erased = (Type) site.bsmArgs[0];
    Handle target = (Handle) site.bsmArgs[1];
    Type declared = (Type) site.bsmArgs[2];
    GeneratorAdapter code =
        method(Opcodes.ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
    Type result = Type.getReturnType(target.getDesc());
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      result = Type.getObjectType(target.getOwner());
      code.newInstance(result);
      code.dup();
    }
    for (int index = 0; index < captures.length; index++) {
      code.loadThis();
      code.getField(self, fieldName(index), captures[index]);
    }
    List<Type> wanted = operandsOf(target);
    for (int index = 0; index < erased.getArgumentCount(); index++) {
      Type argument = declared.getArgumentTypes()[index];
      code.loadArg(index);
      convert(code, erased.getArgumentTypes()[index], argument);
      convert(code, argument, wanted.get(captures.length + index));
    }
    code.visitMethodInsn(
        opcodeOf(target),
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    if (erased.getReturnType().getSort() != Type.VOID) {
      convert(code, result, declared.getReturnType());
    }
    code.returnValue();
  }

  private static List<Type> operandsOf(Handle target) {
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    int kind = target.getTag();
    if (kind != Opcodes.H_INVOKESTATIC && kind != Opcodes.H_NEWINVOKESPECIAL) {
      operands.addFirst(Type.getObjectType(target.getOwner()));
    }
    return operands;
  }

  private static int opcodeOf(Handle target) {
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
      case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
      case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
      default -> throw new IllegalArgumentException("no other class can call " + target);
    };
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (Primitives.has(from) && Primitives.has(to)) {
      code.cast(from, to);
    } else if (Primitives.has(from)) {
      code.valueOf(from);
    } else if (Primitives.has(to)) {
      code.unbox(to);
    } else {
      code.checkCast(to);
    }
  }

  private void addField(int access, String name, Type type) {
    int flags = access | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL;
    node.visitField(flags, name, type.getDescriptor(), null, null);
  }

  private static String fieldName(int index) {
    return "captured" + index;
  }

  private GeneratorAdapter method(int access, Method signature) {
    return new GeneratorAdapter(access, signature, null, null, node);
  }
}
