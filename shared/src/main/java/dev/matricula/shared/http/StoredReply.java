package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Gives a repeated request its first reply. The reply may name a student, so it is stored sealed
 * under the caller's key and request, which we do not keep: nothing is left there to erase.
 */
final class StoredReply {
  static final String HEADER = "Idempotency-Key";

  private static final Duration LIFE = Duration.ofDays(7);
  private static final int NONCE_BYTES = 12;

  /** An item holds 400 KB, so a longer reply is stored in parts of so many characters. */
  private static final int PART = 300_000;

  private final String entryId;
  private final SecretKeySpec secret;

  StoredReply(String key, Request request) {
    Rules.text(HEADER, key, 255);
    String scoped = PersonKey.ofSubject(request.caller().subject()) + key;
    this.entryId = Digest.hex("request:" + scoped);
    this.secret =
        new SecretKeySpec(Digest.of(scoped.getBytes(UTF_8), request.fingerprint()), "AES");
  }

  /** The reply commits with the changes. A repeat is often refused by what the first one did. */
  Reply atomically(Transactions transactions, Function<UnitOfWork, Reply> useCase) {
    try {
      return transactions.callUnlessPresent(
          InboxEntry.key(entryId),
          work -> {
            Reply reply = useCase.apply(work);
            store(work, seal(reply, work.newId()));
            return reply;
          });
    } catch (Transactions.Duplicate | Refusal e) {
      return firstReply(transactions).orElseThrow(() -> e);
    }
  }

  Reply stepwise(Transactions transactions, Supplier<Reply> useCase) {
    return firstReply(transactions)
        .orElseGet(
            () -> {
              Reply reply = useCase.get();
              return atomically(transactions, work -> reply);
            });
  }

  private Optional<Reply> firstReply(Transactions transactions) {
    return transactions
        .call(work -> part(work, entryId).map(first -> whole(work, first)))
        .map(stored -> open(stored).with("Idempotent-Replayed", "true"));
  }

  private void store(UnitOfWork work, String sealed) {
    for (int from = 0; from < sealed.length(); from += PART) {
      String part = sealed.substring(from, Math.min(from + PART, sealed.length()));
      work.put(InboxEntry.KIND, new InboxEntry(partId(sealed, from), work.now().plus(LIFE), part));
    }
  }

  /** Only a full part has another after it. */
  private String whole(UnitOfWork work, String first) {
    StringBuilder sealed = new StringBuilder(first);
    String last = first;
    while (last.length() == PART) {
      last = part(work, partId(first, sealed.length())).orElse("");
      sealed.append(last);
    }
    return sealed.toString();
  }

  /** Parts expire one by one, so the nonce keeps a key's next use clear of those that are left. */
  private String partId(String sealed, int from) {
    return from == 0 ? entryId : entryId + "#" + sealed.substring(0, 2 * NONCE_BYTES) + "#" + from;
  }

  private static Optional<String> part(UnitOfWork work, String id) {
    return work.find(InboxEntry.KIND, InboxEntry.key(id))
        .map(entry -> requireNonNull(entry.reply()));
  }

  private String seal(Reply reply, String randomHex) {
    try {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream zip = new GZIPOutputStream(packed)) {
        zip.write(Json.write(reply).getBytes(UTF_8));
      }
      String nonce = randomHex.substring(0, 2 * NONCE_BYTES);
      return nonce
          + Base64.getEncoder()
              .encodeToString(cipher(Cipher.ENCRYPT_MODE, nonce).doFinal(packed.toByteArray()));
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private Reply open(String sealed) {
    try {
      byte[] packed =
          cipher(Cipher.DECRYPT_MODE, sealed.substring(0, 2 * NONCE_BYTES))
              .doFinal(Base64.getDecoder().decode(sealed.substring(2 * NONCE_BYTES)));
      return Json.read(
          new String(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes(), UTF_8),
          Reply.class);
    } catch (javax.crypto.AEADBadTagException otherRequest) {
      throw Refusal.unprocessable(
              "idempotency_key_reused", "This Idempotency-Key was used for another request.")
          .with("field", HEADER);
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private Cipher cipher(int mode, String nonce) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, secret, new GCMParameterSpec(128, HexFormat.of().parseHex(nonce)));
    return cipher;
  }
}
