package dev.matricula.local.simulation.oracle;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A promo code in the model. Deleting it and unbinding it publish nothing, so each may have
 * happened once it is asked for, and surely has once that is answered.
 */
final class Promo {
  final int percentOff;
  final int uses;

  /** Those whom it is surely for, unless it is for everyone. */
  final @Nullable Set<String> people;

  /** Those whom it may still be for. */
  final Set<String> perhaps;

  boolean mayBeDeleted;
  boolean deleted;

  Promo(Call put) {
    percentOff = (int) put.body.number("percent_off");
    uses = (int) put.body.number("max_uses");
    perhaps = new HashSet<>();
    people = put.has("emails") ? new HashSet<>() : null;
    if (people != null) {
      put.body
          .at("emails")
          .getAsJsonArray()
          .forEach(each -> people.add(Sale.personAt(each.getAsString())));
      perhaps.addAll(people);
    }
  }

  /** {@code done}: the request has succeeded, and has not only begun. */
  void follow(String code, Call call, boolean done) {
    if (call.route.equals("DELETE /promo-codes/{code}") && call.id().equals(code)) {
      mayBeDeleted = true;
      deleted |= done;
    } else if (call.route.equals("POST /students/erase") && people != null) {
      (done ? perhaps : people).remove(Sale.personAt(call.body.text("email")));
    }
  }
}
