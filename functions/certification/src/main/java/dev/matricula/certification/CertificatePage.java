package dev.matricula.certification;

import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import java.util.HashMap;
import java.util.Map;

/**
 * The public verification page. It prints as the certificate, in any script that a browser knows.
 */
final class CertificatePage {
  private CertificatePage() {}

  static Reply render(int status, Certificate certificate, Wording wording) {
    QrCode code = QrCode.of(wording.link());
    boolean lengthy = wording.name().length() > 40 || wording.title().length() > 80;
    Map<String, Object> view = new HashMap<>(Map.of("wording", wording, "long", lengthy));
    view.putAll(Map.of("code", code.svgPath(), "size", code.size()));
    view.put(Json.word(certificate.status()), true);
    return Reply.page(status, Templates.render("certification/certificate.html", view));
  }
}
