import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.languagetool.JLanguageTool;
import org.languagetool.Languages;
import org.languagetool.ResultCache;
import org.languagetool.rules.RuleMatch;

/** LanguageTool with its default rules and its sentence cache. Reads a JSON string a line and answers with its matches. */
public class Peer {
  public static void main(String[] arguments) throws IOException {
    var json = new ObjectMapper();
    var tool = new JLanguageTool(Languages.getLanguageForShortCode("en-US"), new ResultCache(10_000), null);
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      String text = json.readValue(line, String.class);
      List<Object> matches = new ArrayList<>();
      for (RuleMatch match : tool.check(text)) {
        matches.add(Map.of(
            "rule", match.getRule().getId(),
            "start", text.codePointCount(0, match.getFromPos()),
            "end", text.codePointCount(0, match.getToPos()),
            "replacements", match.getSuggestedReplacements()));
      }
      System.out.write(json.writeValueAsBytes(matches));
      System.out.println();
    }
  }
}
