package dev.matricula.local;

import dev.matricula.local.world.MemoryStore;
import dev.matricula.shared.store.Store;

class MemoryStoreTest extends StoreContract {
  private final Store store = new MemoryStore();

  @Override
  protected Store store() {
    return store;
  }

  @Override
  protected String table() {
    return "table";
  }
}
