package dev.matricula.notifications.mail;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The upcasters of a stored mailbox. */
final class MailboxFormats {
  private MailboxFormats() {}

  /** Format 1 knew of the ledger only whether it was paid, and had the pay token in a letter. */
  static void followTheLedger(JsonObject box) {
    boolean paid = box.remove("paid").getAsBoolean();
    box.add("funds", Json.tree(Funds.unheard(paid ? InvoiceStatus.PAID : InvoiceStatus.OPEN)));
    for (JsonElement element : box.getAsJsonArray("letters")) {
      JsonObject letter = element.getAsJsonObject();
      letter.addProperty("at", Instant.EPOCH.toString());
      if (letter.get("topic").getAsString().equals("seat_held")) {
        box.add("pay_token", letter.remove("detail"));
      }
    }
  }

  /** Format 2 held the whole of an event's data. */
  static void keepOnlyItsOwn(JsonObject box) {
    for (JsonElement letter : box.getAsJsonArray("letters")) {
      if (letter.getAsJsonObject().get("refund") instanceof JsonObject refund) {
        refund.remove("id");
      }
    }
    if (box.get("enrollment") instanceof JsonObject enrollment) {
      JsonObject cohort = enrollment.remove("cohort").getAsJsonObject();
      Stream.of("title", "starts_at", "time_zone", "classroom_url")
          .filter(cohort::has)
          .forEach(name -> enrollment.add(name, cohort.get(name)));
      enrollment.asMap().putIfAbsent("paid_outside", new JsonPrimitive(false));
      List.of("enrollment_id", "owners", "keep", "revoke_certificate", "changed")
          .forEach(enrollment::remove);
    }
  }

  /** Format 3 knew only whether anything was paid. The amount matters to instalments alone. */
  static void countWhatIsKept(JsonObject box) {
    JsonObject funds = box.getAsJsonObject("funds");
    JsonElement holdsMoney = funds.remove("holds_money");
    funds.addProperty("kept", holdsMoney != null && holdsMoney.getAsBoolean() ? 1 : 0);
  }
}
