package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;

/**
 * Whose money it is: the id of an enrollment, or of an order. Providers, events and replies know it
 * as {@code enrollment_id}.
 */
public record AccountId(String value) implements Text {
  public AccountId {
    Rules.id(value);
  }

  public boolean isOrder() {
    return value.startsWith(OrderId.PREFIX);
  }

  @Override
  public String toString() {
    return value;
  }
}
