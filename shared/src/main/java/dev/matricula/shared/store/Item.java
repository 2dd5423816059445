package dev.matricula.shared.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stored document.
 *
 * @param format the version of the document's shape
 * @param version counts the writes of this item, and conditions the next
 * @param expiresAt when the store may forget it
 */
public record Item(
    Key key,
    String kind,
    int format,
    long version,
    String json,
    @Nullable Due due,
    @Nullable Instant expiresAt) {}
