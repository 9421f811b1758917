package ail.source;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import org.stringtemplate.v4.STErrorListener;
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.STGroupFile;
import org.stringtemplate.v4.misc.STMessage;

/** Loads the StringTemplate groups of {@code templates/}, set up so that any mistake is loud. */
public final class TemplateGroups {
  private TemplateGroups() {}

  public static STGroup load(String file) {
    URL url = requireNonNull(TemplateGroups.class.getResource("/ail/templates/" + file));
    STGroup group = new STGroupFile(url, "UTF-8", '$', '$');
    group.setListener(new Failing());
    group.load();
    return group;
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
