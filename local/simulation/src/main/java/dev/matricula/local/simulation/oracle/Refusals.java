package dev.matricula.local.simulation.oracle;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Which refusals a request deserves at this moment. Where one context must first hear from another,
 * a refusal is certain only if nothing was on its way, and else merely possible.
 */
abstract class Refusals {
  final Model model;
  final Call call;
  final Instant now;
  final boolean unsure;
  private final Set<String> certain = new HashSet<>();

  /** {@code changed}: something has committed since the request began. */
  record Moment(Model model, Call call, Instant now, boolean changed) {}

  Refusals(Moment moment) {
    this.model = moment.model;
    this.call = moment.call;
    this.now = moment.now;
    this.unsure = moment.changed || !call.calm;
  }

  /** Returns whether the route is one of its own. */
  abstract boolean assess();

  static void assess(Model model, Call call, Instant now, boolean changed) {
    Moment moment = new Moment(model, call, now, changed);
    Set<String> certain = new HashSet<>();
    boolean modelled = false;
    for (Refusals each :
        List.of(
            new JoiningRefusals(moment),
            new SaleRefusals(moment),
            new OrderRefusals(moment),
            new MoneyRefusals(moment))) {
      modelled |= each.assess();
      certain.addAll(each.certain);
    }
    if (!modelled) {
      call.possible.add(Oracle.ANY);
    }
    if (call.certain == null) {
      call.certain = certain;
    } else {
      call.certain.retainAll(certain);
    }
  }

  final void refuse(String code, boolean applies) {
    allow(code, applies);
    if (applies) {
      certain.add(code);
    }
  }

  final void onceHeard(String code, boolean applies) {
    refuse(code, applies && call.calm);
    allow(code, applies || unsure);
  }

  final void allow(String code, boolean applies) {
    if (applies) {
      call.possible.add(code);
    }
  }
}
