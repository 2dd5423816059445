package dev.matricula.shared.http;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;

/** An RFC 9457 problem. Its type is about:blank, and {@code code} is what programs test. */
public record Problem(int status, String title) {
  static final String TYPE = "application/problem+json";

  static final Reply UNAVAILABLE =
      new Problem(503, "Service Unavailable")
          .reply(
              "unavailable",
              "The request could not be finished. Repeat it, with the same Idempotency-Key if it had one.",
              Map.of())
          .with("Retry-After", "2");
  static final Reply INTERNAL =
      new Problem(500, "Internal Server Error")
          .reply(
              "internal",
              "The fault is ours. The X-Correlation-Id header finds it in the logs.",
              Map.of());

  public static Reply of(Refusal refusal) {
    Problem problem =
        switch (refusal.reason()) {
          case UNREADABLE -> new Problem(400, "Bad Request");
          case UNAUTHENTICATED -> new Problem(401, "Unauthorized");
          case FORBIDDEN -> new Problem(403, "Forbidden");
          case NOT_FOUND -> new Problem(404, "Not Found");
          case CONFLICT -> new Problem(409, "Conflict");
          case CHANGED_MEANWHILE -> new Problem(412, "Precondition Failed");
          case TOO_LARGE -> new Problem(413, "Content Too Large");
          case UNPROCESSABLE -> new Problem(422, "Unprocessable Content");
          case TOO_OFTEN -> new Problem(429, "Too Many Requests");
        };
    Reply reply = problem.reply(refusal.code(), refusal.getMessage(), refusal.details());
    String wait = refusal.details().get(Refusal.RETRY_AFTER);
    if (wait != null) {
      return reply.with("Retry-After", wait);
    }
    return problem.status == 401 ? reply.with("WWW-Authenticate", "Bearer") : reply;
  }

  private Reply reply(String code, String detail, Map<String, String> more) {
    Map<String, Object> problem = new LinkedHashMap<>();
    problem.put("type", "about:blank");
    problem.put("title", title);
    problem.put("status", status);
    problem.put("code", code);
    problem.put("detail", detail);
    problem.putAll(more);
    return Reply.text(status, TYPE, Json.write(problem));
  }
}
