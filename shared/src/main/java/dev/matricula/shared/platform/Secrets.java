package dev.matricula.shared.platform;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;

/** Secrets by id. They are read on first use, so that no snapshot holds one. */
public interface Secrets {
  String read(String id);

  default <T> T read(String id, Class<T> type) {
    try {
      return Json.read(read(id), type);
    } catch (Refusal malformed) {
      throw new Unavailable("The secret " + id + " is malformed: " + malformed.getMessage());
    }
  }
}
