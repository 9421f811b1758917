package packaging.rewriter;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out what javac leaves to {@code invokedynamic}: lambdas, pattern switches, and a record's
 * {@code equals} and {@code hashCode}. Otherwise the JVM generates each again in every run, in a
 * form that only its optimising JIT makes fast.
 */
public final class JarRewriter {
  private static final String OWN_CODE = "ail/";

  /** The first version of class file that a class-data archive holds ready to run. */
  private static final int ARCHIVABLE = Opcodes.V1_6;

  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final Map<String, ClassNode> changed = new TreeMap<>();

  private JarRewriter() {}

  /** Takes the jar, which is changed in place. It must also be on the class path. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
      JarRewriter rewriter = new JarRewriter();
      rewriter.read(jar);
      rewriter.rewrite();
      rewriter.write(jar);
    }
  }

  private void read(FileSystem jar) throws IOException {
    try (Stream<Path> files = Files.walk(jar.getPath("/"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        ClassNode node = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(node, ClassReader.SKIP_FRAMES);
        classes.put(node.name, node);
      }
    }
  }

  private void rewrite() {
    for (ClassNode node : classes.values()) {
      if (node.name.startsWith(OWN_CODE)) {
        changed.put(node.name, node);
        for (MethodNode method : node.methods.toArray(MethodNode[]::new)) {
          replaceDynamicCalls(node, method);
        }
      } else if ((node.version & 0xffff) < ARCHIVABLE) {
        node.version = ARCHIVABLE;
        changed.put(node.name, node);
      }
    }
  }

  private void replaceDynamicCalls(ClassNode owner, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (!(instruction instanceof InvokeDynamicInsnNode site)) {
        continue;
      }
      if (TypeSwitch.isAt(site)) {
        method.instructions.set(site, TypeSwitch.addTo(owner, site));
      } else if (RecordMethod.isAt(site)) {
        method.instructions.set(site, RecordMethod.addTo(owner, site));
      } else if (LambdaClass.isAt(site)) {
        ClassNode host = classes.getOrDefault(String.valueOf(owner.nestHostClass), owner);
        LambdaClass lambda = new LambdaClass(owner, host, site);
        changed.put(lambda.node().name, lambda.node());
        method.instructions.set(site, lambda.creation());
      }
    }
  }

  private void write(FileSystem jar) throws IOException {
    for (ClassNode node : changed.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
      node.accept(writer);
      Files.write(jar.getPath(node.name + ".class"), writer.toByteArray());
    }
  }
}
