package ail.suite;

import static org.junit.platform.engine.discovery.ClassNameFilter.includeClassNamePatterns;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.launcher.TagFilter.excludeTags;
import static org.junit.platform.launcher.TagFilter.includeTags;

import java.util.regex.Pattern;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** What {@code make check} runs: every JUnit test, with a report of only what did not pass. */
public final class CheckMain implements TestExecutionListener {
  static final String NO_SKIPS_PROPERTY = "ail.noSkips";

  /** The tag of the slow tests that {@code make check-analysers} runs, and no other command. */
  public static final String ANALYSERS = "analysers";

  /** The tag of tests that repeat part of others, for {@code make mutation-score} alone. */
  static final String MUTATION = "mutation";

  private final Tally tally = new Tally(System.out);

  private CheckMain() {}

  public static void main(String[] arguments) {
    String only = System.getProperty(SuiteTest.ONLY_PROPERTY, "");
    String chosenClasses = ".*" + Pattern.quote(only) + ".*";
    boolean analysers = Boolean.getBoolean("ail." + ANALYSERS);
    LauncherDiscoveryRequest request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(selectPackage("ail"))
            .filters(includeClassNamePatterns(chosenClasses, SuiteTest.class.getName()))
            .filters(analysers ? includeTags(ANALYSERS) : excludeTags(ANALYSERS, MUTATION))
            .build();
    CheckMain check = new CheckMain();
    LauncherFactory.create().execute(request, check);
    System.exit(check.tally.finish(Boolean.getBoolean(NO_SKIPS_PROPERTY)));
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    tally.skip(nameOf(test), reason);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
      tally.thrown(nameOf(test), result.getThrowable().orElseGet(AssertionError::new));
    } else if (test.isTest()) {
      tally.pass();
    }
  }

  private static String nameOf(TestIdentifier test) {
    if (test.getSource().orElse(null) instanceof MethodSource method
        && !method.getJavaClass().equals(SuiteTest.class)) {
      String owner = method.getJavaClass().getSimpleName() + "." + method.getMethodName();
      boolean isOneOfMany = !test.getDisplayName().startsWith(method.getMethodName());
      return isOneOfMany ? owner + " " + test.getDisplayName() : owner;
    }
    return test.getDisplayName();
  }
}
