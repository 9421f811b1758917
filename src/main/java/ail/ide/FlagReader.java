package ail.ide;

import ail.driver.Options;
import ail.toolchain.EnvironmentFault;
import java.nio.file.Path;
import java.util.List;

/** Reads options as {@code ail check} does. */
public interface FlagReader {
  /** The options for a root file, given words whose paths are relative to a folder. */
  Options read(Path root, List<String> words, Path folder) throws EnvironmentFault;
}
