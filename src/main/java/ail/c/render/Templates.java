package ail.c.render;

import static java.util.Objects.requireNonNull;

import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.stringtemplate.v4.AutoIndentWriter;
import org.stringtemplate.v4.Interpreter;
import org.stringtemplate.v4.ModelAdaptor;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.STErrorListener;
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.STGroupFile;
import org.stringtemplate.v4.misc.STMessage;
import org.stringtemplate.v4.misc.STNoSuchPropertyException;

/** One StringTemplate group from {@code templates/}, set up so that any mistake is loud. */
public final class Templates {
  public static final Templates C = new Templates("c.stg");

  /** StringTemplate hands an adaptor nothing of the rendering that it serves. */
  private static final ThreadLocal<Origins> ORIGINS = ThreadLocal.withInitial(Origins::new);

  private final STGroup group;

  public Templates(String file) {
    group =
        new STGroupFile(
            requireNonNull(Templates.class.getResource("/ail/templates/" + file)),
            "UTF-8",
            '$',
            '$');
    group.setListener(new Failing());
    group.registerModelAdaptor(Record.class, new Records());
    group.load();
  }

  public boolean has(String template) {
    return group.isDefined(template);
  }

  /** Renders C, and lays it out. */
  public Page page(String template, Record node, Origins origins, Optional<String> ownName) {
    ORIGINS.set(origins);
    try {
      return new Page(render(template, node), origins.all(), ownName);
    } finally {
      ORIGINS.remove();
    }
  }

  public String render(String template, Record node) {
    ST instance = group.getInstanceOf(template);
    instance.add("n", node);
    StringWriter text = new StringWriter();
    instance.write(new AutoIndentWriter(text, "\n"), Locale.ROOT);
    return text.toString();
  }

  /** Lets templates read the accessors of records, and ask a node for its template's name. */
  private static final class Records implements ModelAdaptor<Record> {
    private static final ClassValue<Map<String, Method>> ACCESSORS =
        new ClassValue<>() {
          @Override
          protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> accessors = new HashMap<>();
            for (Method method : type.getMethods()) {
              if (method.getParameterCount() == 0) {
                // Otherwise each call checks who its caller is.
                method.trySetAccessible();
                accessors.put(method.getName(), method);
              }
            }
            return accessors;
          }
        };

    @Override
    public Object getProperty(
        Interpreter interpreter, ST self, Record node, Object property, String name) {
      if (name.equals("template")) {
        return node.getClass().getSimpleName();
      }
      if (name.equals("origin")) {
        return ORIGINS.get().numberOf(node).map(number -> "‹" + number + "›").orElse("");
      }
      try {
        Method accessor = ACCESSORS.get(node.getClass()).get(name);
        if (accessor == null) {
          throw new NoSuchMethodException(name);
        }
        return accessor.invoke(node);
      } catch (ReflectiveOperationException e) {
        throw new STNoSuchPropertyException(e, node, name);
      }
    }
  }

  /** Throws an {@link Error}, because the interpreter would catch and rewrap an exception. */
  private static final class Failing implements STErrorListener {
    @Override
    public void compileTimeError(STMessage message) {
      internalError(message);
    }

    @Override
    public void runTimeError(STMessage message) {
      internalError(message);
    }

    @Override
    public void IOError(STMessage message) {
      internalError(message);
    }

    @Override
    public void internalError(STMessage message) {
      throw new AssertionError("template: " + message);
    }
  }
}
