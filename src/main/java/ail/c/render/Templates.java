package ail.c.render;

import ail.source.TemplateGroups;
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
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.misc.STNoSuchPropertyException;

/** One StringTemplate group from {@code templates/}, whose templates render records. */
public final class Templates {
  public static final Templates C = new Templates("c.stg");

  /** StringTemplate hands an adaptor nothing of the rendering that it serves. */
  private static final ThreadLocal<Origins> ORIGINS = ThreadLocal.withInitial(Origins::new);

  private final STGroup group;

  public Templates(String file) {
    group = TemplateGroups.load(file);
    group.registerModelAdaptor(Record.class, new Records());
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
}
