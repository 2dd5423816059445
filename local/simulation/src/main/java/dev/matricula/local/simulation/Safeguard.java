package dev.matricula.local.simulation;

import dev.matricula.certification.Certificates;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.World;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.MemoryStore;
import dev.matricula.shared.store.Write;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A defence that the simulation can take away, so that its checks must fail. Each is defeated from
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
    MemoryStore store = world.store();
    switch (this) {
      // An event gets one try after its commit, and nothing remembers it if that fails.
      case OUTBOX ->
          store.watch(
              writes -> store.discard("OutboxTable", writes.stream().map(Write::key).toList()));
      case SAGA -> world.machines().giveUpAtFirstFailure();
      case INBOX_MARK -> drop(store, Safeguard::isInboxMark);
      case CERTIFICATE_UNIQUENESS ->
          drop(store, item -> item.kind().equals(Certificates.AWARD.name()));
      case VERSION_CHECK ->
          store.tamper(writes -> writes.stream().map(each -> lastWriterWins(store, each)).toList());
      case REFUND_KEY -> intercept(world, call -> world.sandbox().answer(withNewKey(world, call)));
      case LISTING_BEFORE_EXPIRY ->
          intercept(
              world,
              call ->
                  isListingBeforeExpiry(call)
                      ? Reply.ok(Map.of("items", List.of()))
                      : world.sandbox().answer(call));
      case SWEEP -> {} // the run does not schedule them
    }
  }

  private static boolean isInboxMark(Item item) {
    return item.kind().equals(InboxEntry.KIND.name()) && InboxEntry.KIND.read(item).reply() == null;
  }

  private static void drop(MemoryStore store, Predicate<Item> unwanted) {
    Predicate<Write> kept = write -> write.item() == null || !unwanted.test(write.item());
    store.tamper(writes -> writes.stream().filter(kept).toList());
  }

  /** Inserts keep their condition, so the inbox and the claims still work. */
  private static Write lastWriterWins(MemoryStore store, Write write) {
    long present =
        store.get(write.table(), List.of(write.key())).stream().mapToLong(Item::version).sum();
    return write.expected() == 0
        ? write
        : new Write(write.action(), write.table(), write.key(), present, write.item());
  }

  private static void intercept(World world, Site inPlaceOfSandbox) {
    world.hosts().put(URI.create(World.SANDBOX).getHost(), inPlaceOfSandbox);
  }

  private static Web.Call withNewKey(World world, Web.Call call) {
    Map<String, String> headers = new HashMap<>(call.headers());
    headers.computeIfPresent("Idempotency-Key", (name, key) -> world.newId());
    return new Web.Call(call.service(), call.method(), call.uri(), headers, call.body());
  }

  private static boolean isListingBeforeExpiry(Web.Call call) {
    String closing = CloseInvoice.class.getName();
    return Site.route(call).equals("GET /gateway/api/payments")
        && StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(closing)));
  }
}
