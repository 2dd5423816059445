package dev.matricula.shared.store;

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
