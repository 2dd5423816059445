package dev.matricula.bench.model;

/** What is counted. */
public enum Meter {
  INVOCATIONS,
  REQUESTS,
  MESSAGES,
  /** One after another: calls that go out side by side count as one. */
  ROUND_TRIPS,
  WRITE_CALLS,
  SCANS,
  READ_UNITS,
  WRITE_UNITS,
  /** The write units that fall on the function's own table, and not on the outbox or an index. */
  OWN_TABLE_WRITE_UNITS,
  EVENTS,
  MAILS,
  LOG_BYTES,
  STORED_BYTES,
  EXECUTIONS,
  TRANSITIONS,
  /** Modelled: the time spent waiting for calls. */
  WAIT_MILLIS,
  /** Measured: the handler's own work, which leaves out the SDK's. */
  CPU_MILLIS
}
