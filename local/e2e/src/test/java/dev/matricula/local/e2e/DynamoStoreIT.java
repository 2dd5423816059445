package dev.matricula.local.e2e;

import dev.matricula.local.stack.Tables;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.StoreContract;

class DynamoStoreIT extends StoreContract {
  private static final Tables TABLES = SharedStack.STACK.tables();

  @Override
  protected Store store() {
    return TABLES.store();
  }

  @Override
  protected String table() {
    return TABLES.names().get("ReportingTable");
  }
}
