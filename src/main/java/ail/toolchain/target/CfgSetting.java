package ail.toolchain.target;

/** What {@code --cfg} and a description may set for {@code #[cfg]}. */
public final class CfgSetting {
  public static final String FORM = "`key` or `key=value`";

  private CfgSetting() {}

  public static boolean isValid(String setting) {
    return setting.matches("[A-Za-z_]\\w*(=.*)?");
  }
}
