/** The storage port, versioned JSON documents, and its DynamoDB side. */
@NullMarked
package dev.matricula.shared.store;

import org.jspecify.annotations.NullMarked;
