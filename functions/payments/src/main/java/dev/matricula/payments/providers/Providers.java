package dev.matricula.payments.providers;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Platform;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The providers whose secrets are filled in. */
public interface Providers {
  List<String> NAMES = List.of(Gateway.NAME, Stripe.NAME);

  Optional<Provider> find(String name);

  static Providers of(Platform platform) {
    return name ->
        switch (name) {
          case Gateway.NAME ->
              Gateway.connect(
                  platform
                      .secrets()
                      .read(platform.setting("GATEWAY_SECRET"), Gateway.Account.class),
                  platform::web);
          case Stripe.NAME ->
              Stripe.connect(
                  platform.secrets().read(platform.setting("STRIPE_SECRET"), Stripe.Account.class),
                  platform::web,
                  platform::now);
          default -> Optional.empty();
        };
  }

  /** A provider whose secret has been emptied counts as down, since it may still hold money. */
  default Provider get(String name) {
    return find(name).orElseThrow(() -> new Unavailable("The provider " + name + " is not set up"));
  }

  default List<Provider> all() {
    return NAMES.stream().flatMap(name -> find(name).stream()).toList();
  }

  /** Those that must be asked before we can say that nothing was paid. */
  default List<String> concerning(Ledger ledger) {
    Stream<String> used =
        ledger.invoice() == null
            ? Stream.empty()
            : ledger.invoice().checkouts().stream().map(Invoice.Checkout::provider);
    return Stream.concat(all().stream().map(Provider::name), used).distinct().toList();
  }
}
