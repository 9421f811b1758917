package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import ail.syntax.Keywords;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GrammarTest {
  private static final Path EXTENSION = Path.of("src/editors/vscode");
  private static final Pattern WORDS = Pattern.compile("\\\\b\\(([\\w|]+)\\)\\\\b");

  private static JsonObject read(String name) throws IOException {
    return JsonParser.parseString(Files.readString(EXTENSION.resolve(name))).getAsJsonObject();
  }

  private static List<String> wordsOf(String rule) throws IOException {
    JsonObject rules = read("ail.tmLanguage.json").getAsJsonObject("repository");
    List<String> words = new ArrayList<>();
    for (String match :
        Desk.strings(Desk.objects(rules.getAsJsonObject(rule).get("patterns")), "match")) {
      Matcher found = WORDS.matcher(match);
      assertThat(found.find()).as(match).isTrue();
      words.addAll(List.of(found.group(1).split("\\|", -1)));
    }
    return words;
  }

  @Test
  void theGrammarHasTheLexersKeywords() throws IOException {
    assertThat(wordsOf("keywords")).containsExactlyInAnyOrderElementsOf(Keywords.reserved());
    assertThat(wordsOf("contextual-keywords"))
        .containsExactlyInAnyOrderElementsOf(Keywords.CONTEXTUAL);
  }

  @Test
  void theManifestNamesFilesThatExist() throws IOException {
    JsonObject manifest = read("package.json");
    JsonObject parts = manifest.getAsJsonObject("contributes");
    JsonObject grammar = Desk.objects(parts.get("grammars")).getFirst();
    JsonObject language = Desk.objects(parts.get("languages")).getFirst();
    assertThat(EXTENSION.resolve(manifest.get("main").getAsString())).isRegularFile();
    assertThat(read(language.get("configuration").getAsString()).has("brackets")).isTrue();
    assertThat(read(grammar.get("path").getAsString()).get("scopeName"))
        .isEqualTo(grammar.get("scopeName"));
  }
}
