package dev.matricula.local.smoke;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import java.util.List;

/** Requests that reach every routed function and change nothing. */
record ApiProbe(Client anyone) {
  private static final String NOBODY = "/enrollments/smoke-test";

  /** A staff or student route of each context that has one. */
  private static final List<String> GUARDED =
      List.of(
          "/me", NOBODY + "/invoice", NOBODY + "/access", NOBODY + "/certificate", "/ops/health");

  String readsTables() {
    expect(anyone, "GET", "/cohorts", 200);
    expect(anyone, "GET", "/cohorts/smoke-test-no-such-cohort/seats", 404);
    expect(anyone, "GET", "/certificates/smoke-test/pdf", 404);
    return "public routes answer at " + anyone.baseUrl();
  }

  /** To judge this token a function must fetch the issuer's keys; if it cannot, it answers 503. */
  String refusesStrangers() {
    String foreign =
        new Issuer("https://smoke.invalid").token("{\"sub\": \"smoke\", \"roles\": [\"staff\"]}");
    for (String path : GUARDED) {
      expect(anyone, "GET", path, 401);
      expect(anyone.bearing(foreign), "GET", path, 401);
    }
    expect(anyone.bearing(foreign), "POST", "/students/erase", 401);
    return GUARDED.size()
        + " contexts reach the issuer's keys, and refuse a missing and a foreign token";
  }

  String refusesUnsignedWebhooks() {
    expect(anyone, "POST", "/webhooks/gateway", 400, 401);
    expect(anyone, "POST", "/webhooks/stripe", 400, 401);
    return "unsigned ones are refused";
  }

  String servesTheConsole() {
    expect(anyone, "GET", "/console", 200);
    return anyone.baseUrl() + "/console";
  }

  /** Only our functions send a correlation id, so API Gateway's own 404 cannot pass for theirs. */
  private static void expect(Client client, String method, String path, Integer... statuses) {
    Response reply = client.send(method, path, method.equals("POST") ? "{}" : null);
    if (!List.of(statuses).contains(reply.status()) || reply.header("X-Correlation-Id").isEmpty()) {
      throw new AssertionError(method + " " + path + " answered " + reply);
    }
  }
}
