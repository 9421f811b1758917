package rewriter;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Spares the quick JIT the searches that it makes at each use of a sealed interface. */
final class Interfaces {
  private static final String DIRECT = "$direct";

  private final Map<String, ClassNode> classes;

  /** The methods that some subtype declares again, as {@link #key} spells them. */
  private final Set<String> overridden = new HashSet<>();

  private final Set<String> direct = new HashSet<>();

  /** Gives each default method of a sealed interface a static twin, unless it is overridden. */
  Interfaces(Map<String, ClassNode> classes) {
    this.classes = classes;
    classes.values().forEach(node -> noteOverrides(node, node.interfaces));
    for (ClassNode node : classes.values()) {
      if (isSealedInterface(node.name)) {
        List.copyOf(node.methods).forEach(method -> addTwin(node, method));
      }
    }
  }

  private void noteOverrides(ClassNode subtype, List<String> supertypes) {
    for (String name : supertypes) {
      if (classes.containsKey(name)) {
        subtype.methods.forEach(method -> overridden.add(key(name, method.name, method.desc)));
        noteOverrides(subtype, classes.get(name).interfaces);
      }
    }
  }

  private boolean isSealedInterface(String name) {
    ClassNode node = classes.get(name);
    return node != null
        && (node.access & Opcodes.ACC_INTERFACE) != 0
        && node.permittedSubclasses != null;
  }

  private void addTwin(ClassNode owner, MethodNode method) {
    String key = key(owner.name, method.name, method.desc);
    if (method.access != Opcodes.ACC_PUBLIC || overridden.contains(key)) {
      return;
    }
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    String descriptor = withReceiver(owner.name, method.desc);
    MethodNode twin = new MethodNode(access, method.name + DIRECT, descriptor, null, null);
    method.accept(twin);
    method.instructions.resetLabels();
    owner.methods.add(twin);
    direct.add(key);
  }

  /** Calls the twins, and drops casts to sealed interfaces, which the verifier does not need. */
  void simplify(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call
          && call.getOpcode() == Opcodes.INVOKEINTERFACE
          && direct.contains(key(call.owner, call.name, call.desc))) {
        call.setOpcode(Opcodes.INVOKESTATIC);
        call.name += DIRECT;
        call.desc = withReceiver(call.owner, call.desc);
      } else if (instruction instanceof TypeInsnNode cast
          && cast.getOpcode() == Opcodes.CHECKCAST
          && isSealedInterface(cast.desc)) {
        method.instructions.remove(cast);
      }
    }
  }

  private static String key(String owner, String name, String descriptor) {
    return owner + "." + name + descriptor;
  }

  private static String withReceiver(String owner, String descriptor) {
    return "(L" + owner + ";" + descriptor.substring(1);
  }
}
