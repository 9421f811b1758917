package ail.bench;

import java.util.List;
import java.util.Locale;

/** An SVG of bars that show how many times as fast as its rival Ail is on each workload. */
final class Chart {
  private record Panel(Group group, String heading, Ratio ratio) {}

  private record Bar(String name, double speed) {}

  private static final List<Panel> PANELS =
      List.of(
          new Panel(
              Group.HEAP, "Heap: speed, where the fastest peer is 1", Ratio.speedOverFastestPeer()),
          new Panel(
              Group.KERNELS,
              "Kernels: speed, where C with no checks is 1",
              Ratio.speedOver(Language.C)));

  // Middle tones, which can be read on a white page and on a dark one.
  private static final String INK = "#768390";
  private static final String AHEAD = "#2f81c7";
  private static final String BEHIND = "#d1782b";

  private static final int WIDTH = 560;
  private static final int BARS_LEFT = 110;
  private static final int LONGEST_BAR = 390;
  private static final int FIGURES_LEFT = BARS_LEFT + LONGEST_BAR + 12;
  private static final int ROW_HEIGHT = 22;
  private static final int BAR_HEIGHT = 14;
  private static final int BASELINE = 12;

  private final StringBuilder shapes = new StringBuilder();
  private final double pixelsPerUnit;
  private int top;

  private Chart(double greatestSpeed) {
    this.pixelsPerUnit = LONGEST_BAR / greatestSpeed;
  }

  static String of(List<Result> results) {
    double greatest =
        PANELS.stream()
            .flatMap(panel -> bars(panel, results).stream())
            .mapToDouble(Bar::speed)
            .reduce(1, Math::max);
    Chart chart = new Chart(greatest);
    PANELS.forEach(panel -> chart.draw(panel.heading(), bars(panel, results)));
    return chart.svg();
  }

  private static List<Bar> bars(Panel panel, List<Result> results) {
    return results.stream()
        .filter(result -> result.workload().group() == panel.group())
        .flatMap(
            result ->
                panel.ratio().value().apply(result).stream()
                    .map(speed -> new Bar(result.workload().run().program(), speed)))
        .toList();
  }

  private void draw(String heading, List<Bar> bars) {
    if (bars.isEmpty()) {
      return;
    }
    add("<text x='0' y='%d' font-weight='bold'>%s</text>", top + BASELINE, heading);
    top += ROW_HEIGHT;
    int firstBar = top;
    bars.forEach(this::draw);
    add(
        "<path d='M%.1f %dV%d' stroke='%s' stroke-width='2'/>",
        BARS_LEFT + pixelsPerUnit, firstBar - (ROW_HEIGHT - BAR_HEIGHT) / 2, top, INK);
    top += ROW_HEIGHT / 2;
  }

  private void draw(Bar bar) {
    add("<text x='0' y='%d'>%s</text>", top + BASELINE, bar.name());
    add(
        "<rect x='%d' y='%d' width='%.1f' height='%d' fill='%s'/>",
        BARS_LEFT, top, bar.speed() * pixelsPerUnit, BAR_HEIGHT, bar.speed() < 1 ? BEHIND : AHEAD);
    add("<text x='%d' y='%d'>%.2f</text>", FIGURES_LEFT, top + BASELINE, bar.speed());
    top += ROW_HEIGHT;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    shapes.append("  ").append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private String svg() {
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' \
        font-family='sans-serif' font-size='13' fill='%s'>
        %s</svg>
        """,
        WIDTH,
        top,
        INK,
        shapes);
  }
}
