package dev.matricula.local.simulation;

import dev.matricula.certification.Certificates;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.World;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A defence that the simulation can take away, to show that its checks bite. Each is defeated from
 * outside, at a port, so deployed code has no switch for it.
 */
public enum Safeguard {
  OUTBOX,
  INBOX_MARK,
  SAGA,
  VERSION_CHECK,
  CERTIFICATE_UNIQUENESS,
  REFUND_KEY,
  SWEEP,
  LISTING_BEFORE_EXPIRY;

  void removeFrom(World world) {
    switch (this) {
      // An event gets one try after its commit, and nothing remembers it if that fails.
      case OUTBOX ->
          world
              .store()
              .watch(
                  writes ->
                      world
                          .store()
                          .discard("OutboxTable", writes.stream().map(Write::key).toList()));
      case SAGA -> world.machines().giveUpAtFirstFailure();
      case INBOX_MARK ->
          drop(
              world,
              item ->
                  item.kind().equals(InboxEntry.KIND.name())
                      && InboxEntry.KIND.read(item).reply() == null);
      case CERTIFICATE_UNIQUENESS ->
          drop(world, item -> item.kind().equals(Certificates.AWARD.name()));
      case VERSION_CHECK ->
          world
              .store()
              .tamper(
                  writes -> writes.stream().map(write -> lastWriterWins(world, write)).toList());
      case REFUND_KEY ->
          intercept(
              world,
              (sandbox, call) -> {
                Map<String, String> headers = new HashMap<>(call.headers());
                headers.computeIfPresent("Idempotency-Key", (name, key) -> world.newId());
                return sandbox.answer(
                    new Web.Call(call.service(), call.method(), call.uri(), headers, call.body()));
              });
      case LISTING_BEFORE_EXPIRY ->
          intercept(
              world,
              (sandbox, call) ->
                  Site.route(call).equals("GET /gateway/api/payments") && isClosingAnInvoice()
                      ? Reply.ok(Map.of("items", List.of()))
                      : sandbox.answer(call));
      case SWEEP -> {} // the run does not schedule them
    }
  }

  private static void drop(World world, Predicate<Item> unwanted) {
    world
        .store()
        .tamper(
            writes ->
                writes.stream()
                    .filter(write -> write.item() == null || !unwanted.test(write.item()))
                    .toList());
  }

  /** Inserts keep their condition, so the inbox and the claims still work. */
  private static Write lastWriterWins(World world, Write write) {
    long present =
        world.store().get(write.table(), List.of(write.key())).stream()
            .mapToLong(Item::version)
            .sum();
    return write.expected() == 0
        ? write
        : new Write(write.action(), write.table(), write.key(), present, write.item());
  }

  private static void intercept(World world, BiFunction<Site, Web.Call, Reply> interceptor) {
    world
        .hosts()
        .put(URI.create(World.SANDBOX).getHost(), call -> interceptor.apply(world.sandbox(), call));
  }

  private static boolean isClosingAnInvoice() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame -> frame.getClassName().equals(CloseInvoice.class.getName())));
  }
}
