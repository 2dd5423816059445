package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;

/** Names a buyer's several seats. */
public record OrderId(String value) implements Text {
  public static final String PREFIX = "ord_";

  public OrderId {
    Rules.id(value);
  }

  public AccountId account() {
    return new AccountId(value);
  }

  @Override
  public String toString() {
    return value;
  }
}
