package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.lsp.Client;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  private static Outcome serve(String... methods) {
    ByteArrayOutputStream stdin = new ByteArrayOutputStream();
    for (String method : methods) {
      String id = method.equals("exit") ? "" : "\"id\": 1,";
      stdin.writeBytes(
          Client.framed(
              "{\"jsonrpc\": \"2.0\", %s \"method\": \"%s\", \"params\": {}}"
                  .formatted(id, method)));
    }
    InProcess cli = InProcess.yielding("");
    cli.stdin = stdin.toByteArray();
    return cli.run("lsp");
  }

  @Test
  void theStatusSaysWhetherTheServerWasShutDown() {
    Outcome clean = serve("initialize", "shutdown", "exit");
    assertThat(clean.status()).isZero();
    assertThat(clean.stdout()).startsWith("Content-Length: ").contains("\"hoverProvider\":true");
    assertThat(clean.stderr()).isEmpty();
    assertThat(serve("initialize", "exit").status()).isOne();
    assertThat(serve("initialize").status()).isOne();
  }
}
