package dev.matricula.console;

import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import java.net.URI;
import java.util.Currency;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The one page, with what its scripts need to know and a policy that allows them no more. */
final class ConsolePage {
  /** Trusted Types make the browser refuse any string as markup, so users' text stays text. */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' %s;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'; trusted-types 'none'";

  private record Settings(
      String api, String clientId, SignInEndpoints endpoints, Map<String, Integer> decimals) {}

  private final Platform platform;
  private volatile @Nullable SignInEndpoints discovered;

  ConsolePage(Platform platform) {
    this.platform = platform;
  }

  Reply render(Request request) {
    SignInEndpoints endpoints = discovered;
    if (endpoints == null) {
      endpoints = SignInEndpoints.discover(platform.web(), platform.setting("ISSUER"));
      discovered = endpoints;
    }
    Settings settings =
        new Settings(request.baseUrl(), platform.setting("CLIENT_ID"), endpoints, decimals());
    String html =
        Templates.render(
            "console/index.html",
            Map.of(
                "school", platform.setting("SCHOOL_NAME"),
                "files", URI.create(request.baseUrl()).getRawPath() + "/console",
                "settings", Json.write(settings)));
    return Reply.page(200, html)
        .with("Content-Security-Policy", POLICY.formatted(endpoints.tokenOrigin()));
  }

  /** Where they are not two. Browsers differ from ISO 4217 here, for the Iraqi dinar by 1000. */
  private static Map<String, Integer> decimals() {
    Map<String, Integer> decimals = new TreeMap<>();
    Currency.getAvailableCurrencies()
        .forEach(each -> decimals.put(each.getCurrencyCode(), each.getDefaultFractionDigits()));
    decimals.values().removeIf(count -> count == 2 || count < 0);
    return decimals;
  }
}
