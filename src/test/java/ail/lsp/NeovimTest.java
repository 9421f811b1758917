package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real launcher from a real Neovim, which is set up by the lines of the manual. */
class NeovimTest {
  private static final Pattern LUA = Pattern.compile("(?ms)^```lua\\n(.*?)^```$");

  @Test
  void theManualsLinesGiveAWorkingEditor(@TempDir Path parent) throws IOException {
    Workspace project = new Workspace(parent);
    project.assumeInstalled("nvim");
    List<String> setups =
        LUA.matcher(Files.readString(Path.of("docs/editors.md")))
            .results()
            .map(found -> found.group(1))
            .toList();
    project.write(
        "init.lua",
        "if vim.fn.has('nvim-0.11') == 1 then\n%selse\n%send\n"
            .formatted(setups.get(0), setups.get(1)));
    project.write("drive.lua", Files.readString(Path.of("src/test/resources/ail/lsp/drive.lua")));
    project.write("geo.ail", "/// Takes it.\npub fn take(text: Str) { drop text; }\n");
    project.write(
        "main.ail",
        """
        use geo;

        fn main() {
            let text: Str = "a";
            /* é😀 */ geo::take(text); geo::take(text);
        }
        """
            .replace("\n", "\r\n"));

    assertThat(
            project.lines(
                """
                export HOME="$PWD/home"
                unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
                timeout 120 nvim --headless -n -i NONE -u init.lua main.ail -c 'luafile drive.lua'
                """))
        .containsExactly(
            "diagnostics: use-after-move at `text);`",
            "hover: fn take(text: Str)",
            "definition: geo.ail at `take(text: Str) { drop text; }`",
            "after the edit: 0 diagnostics",
            "hint: moved before `);geo::take(\"😀\");`",
            "completion: trim",
            "formatted:     geo::take(\"😀\");",
            "library: str.ail, read-only",
            "exit status: 0");
  }
}
