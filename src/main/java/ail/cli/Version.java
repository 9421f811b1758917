package ail.cli;

import ail.source.Resources;

/** The version in {@code pom.xml}, which the build copies into a resource. */
final class Version {
  private Version() {}

  static String number() {
    return Resources.text("version.txt").strip();
  }
}
