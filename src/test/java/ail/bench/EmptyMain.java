package ail.bench;

/** The least that a Java program can do, to time the JVM's own start. */
public final class EmptyMain {
  private EmptyMain() {}

  public static void main(String[] arguments) {}
}
