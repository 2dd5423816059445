package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Whom a sale is made out to. {@code country} is a code of ISO 3166. */
public record Billing(
    String name,
    String country,
    @Nullable Boolean company,
    @Nullable Address address,
    @Nullable String vatId) {
  public record Address(
      @Nullable String street, @Nullable String postalCode, @Nullable String city) {
    public Address {
      Rules.text("street", street, 200);
      Rules.text("postal_code", postalCode, 20);
      Rules.text("city", city, 100);
    }
  }

  public Billing {
    Rules.text("name", name, Student.NAME_LIMIT);
    // Kosovo's code is in use everywhere, though the standard leaves it unassigned.
    if (!country.equals("XK") && !List.of(Locale.getISOCountries()).contains(country)) {
      throw Refusal.invalid("country", "must be an ISO 3166 code in capitals, such as DE");
    }
    Rules.text("vat_id", vatId, 40);
  }

  boolean isCompany() {
    return Boolean.TRUE.equals(company);
  }
}
