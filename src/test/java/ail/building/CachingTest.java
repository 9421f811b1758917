package ail.building;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Builds split programs through the real ccache and distcc. */
@Execution(ExecutionMode.CONCURRENT)
class CachingTest {
  private static final String MAKE = "make -s -j2 -I \"$(dirname \"$AIL\")/../share/ail\"";

  /** Starts from an empty build folder, so that only the cache can save any work. */
  private static final String CACHED_BUILD =
      """
      export CCACHE_DIR="$PWD/cache" CCACHE_CONFIGPATH="$PWD/ccache.conf"
      unset CCACHE_DISABLE CCACHE_PREFIX CCACHE_REMOTE_STORAGE
      rm -rf build many
      ccache --zero-stats >&2
      %s CC='ccache gcc'
      ./many
      ccache --print-stats | awk '/_cache_hit/ { hits += $2 } $1 == "cache_miss" { misses = $2 }
          END { print hits " hits"; print misses " misses" }'
      """
          .formatted(MAKE);

  private Workspace project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws IOException {
    project = new Workspace(folder);
    project.assumeInstalled("make", "gcc");
  }

  @Test
  void anEditOfOneFunctionAmongAHundredModulesCompilesOneFile() throws IOException {
    project.assumeInstalled("ccache");
    ManyModules.write(project, 100);
    assertThat(project.lines(CACHED_BUILD)).containsExactly("100", "0 hits", "102 misses");

    String edit =
        "var all: Vec<Int> = Vec::new();\n    all.push(n + 7);\n    let n = all[0];\n    ";
    project.write("m50.ail", project.read("m50.ail").replace("let item", edit + "let item"));
    assertThat(project.lines(CACHED_BUILD)).containsExactly("107", "101 hits", "1 misses");
  }

  /**
   * With no fallback, a file that the server does not compile fails the build. The server signals
   * its whole process group as it ends, and if started by root it runs as a user of its own.
   */
  @Test
  void aServerCompilesEveryFile() throws IOException {
    project.assumeInstalled("distcc", "distccd", "setsid");
    ManyModules.write(project, 8);
    List<String> lines =
        project.lines(
            """
            mkdir distcc
            : > distcc/log
            TMPDIR=/tmp setsid distccd --daemon --no-detach --listen 127.0.0.1 --allow 127.0.0.1/32 --port %d \\
                --jobs 2 --log-stderr --log-level debug 2> distcc/log &
            server=$!
            trap 'kill $server; wait $server || true' EXIT
            tries=0
            until grep -q 'listening on' distcc/log; do
                tries=$((tries + 1))
                [ $tries -lt 300 ] || { cat distcc/log >&2; exit 1; }
                sleep 0.1
            done
            export DISTCC_DIR="$PWD/distcc" DISTCC_HOSTS=127.0.0.1:%<d/2 DISTCC_FALLBACK=0
            export DISTCC_SKIP_LOCAL_RETRY=1
            %s CC='distcc gcc'
            ./many
            grep -c COMPILE_OK distcc/log
            """
                .formatted(freePort(), MAKE));
    assertThat(lines).as("the output, and the server's jobs").containsExactly("8", "10");
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
