package dev.matricula.local.browser;

import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;

/** The line between a tab and the API. It counts the changes that are sent, and can fail one. */
public record Connection(ChromeDriver driver) {
  private static final String FAULTY_FETCH =
      """
      const realFetch = fetch;
      window.changesSent = 0;
      window.fetch = async (...call) => {
        const request = new Request(...call);
        if (request.method === "GET" || !request.headers.has("Authorization")) return realFetch(request);
        window.changesSent++;
        const fault = window.nextFault;
        window.nextFault = null;
        if (!fault) return realFetch(request);
        if (fault.arrives) await realFetch(request);
        if (fault.status) return new Response("{}", { status: fault.status });
        throw new TypeError("Failed to fetch");
      };
      """;

  /** It holds for the pages that this tab loads from now on. */
  public Connection {
    driver.executeCdpCommand(
        "Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + FAULTY_FETCH + "}"));
  }

  public void losesTheNextRequest() {
    failNext(Map.of("arrives", false));
  }

  public void losesTheNextReply() {
    failNext(Map.of("arrives", true));
  }

  /** As a gateway does that gives up on a request which goes on to succeed. */
  public void replacesTheNextReplyWith(int status) {
    failNext(Map.of("arrives", true, "status", status));
  }

  public void turnsTheNextRequestAwayWith(int status) {
    failNext(Map.of("arrives", false, "status", status));
  }

  /** Since the page was loaded. */
  public int changesSent() {
    return ((Number) driver.executeScript("return window.changesSent")).intValue();
  }

  private void failNext(Map<String, ?> fault) {
    driver.executeScript("window.nextFault = arguments[0]", fault);
  }
}
