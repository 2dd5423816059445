package dev.matricula.local.stack;

import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import software.amazon.awssdk.core.SdkRequest;

/** Sees what passes through a stack, so that tests can hold it against contracts and policies. */
public interface Watcher {
  Watcher NONE = new Watcher() {};

  /** A hosted function, by its deployed name, calls AWS. */
  default void awsCall(String function, SdkRequest request) {}

  /** A call that the stack's school or sandbox made has been answered. */
  default void exchange(Web.Call call, Reply reply) {}
}
