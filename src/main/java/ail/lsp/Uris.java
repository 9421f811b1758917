package ail.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.ide.RealPaths;
import ail.ide.Workspace;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns URIs into paths and back. */
final class Uris {
  /** Editors differ in what they escape, so {@link URI} would refuse some of theirs. */
  private static final Pattern FILE = Pattern.compile("(?is)file:(?://[^/]*)?(/.*)");

  private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

  private Uris() {}

  /** A document with no file, such as {@code untitled:1}, gets a path that no file can have. */
  static Path toPath(String uri) {
    Matcher file = FILE.matcher(uri);
    if (!file.matches() || file.group(1).contains("%00")) {
      return Workspace.NOWHERE.resolve(URLEncoder.encode(uri, UTF_8)).resolve("untitled.ail");
    }
    String escaped = BARE_PERCENT.matcher(file.group(1)).replaceAll("%25").replace("+", "%2B");
    return Path.of(URLDecoder.decode(escaped, UTF_8));
  }

  /** Links stay as the editor spelt them, unless a {@code ..} has to be taken through one. */
  static String of(Path file) {
    Path plain = file.normalize();
    Path real = RealPaths.of(file);
    return (RealPaths.of(plain).equals(real) ? plain : real).toUri().toString();
  }
}
