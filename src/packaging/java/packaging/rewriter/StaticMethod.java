package packaging.rewriter;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A new static method that takes the place of a dynamic call, and so has its signature. */
record StaticMethod(GeneratorAdapter code, MethodInsnNode call) {
  private static final int ACCESS =
      Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  static StaticMethod addTo(ClassNode owner, InvokeDynamicInsnNode site) {
    String name = site.name + "$" + owner.methods.size();
    MethodNode method = new MethodNode(ACCESS, name, site.desc, null, null);
    owner.methods.add(method);
    boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
    return new StaticMethod(
        new GeneratorAdapter(method, ACCESS, name, site.desc),
        new MethodInsnNode(Opcodes.INVOKESTATIC, owner.name, name, site.desc, inInterface));
  }
}
