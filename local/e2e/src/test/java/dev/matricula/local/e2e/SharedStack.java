package dev.matricula.local.e2e;

import dev.matricula.local.stack.DirectDeployment;
import dev.matricula.local.stack.MiniStack;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Watcher;
import dev.matricula.local.stories.LmsInbox;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;
import software.amazon.awssdk.core.SdkRequest;

/** One stack for all end-to-end tests, and a record of all that passed through it. */
final class SharedStack {
  record AwsCall(String function, SdkRequest request) {}

  record Exchange(Web.Call call, Reply reply) {}

  static final Collection<AwsCall> AWS_CALLS = new ConcurrentLinkedQueue<>();
  static final Collection<Exchange> EXCHANGES = new ConcurrentLinkedQueue<>();
  static final LmsInbox LMS = new LmsInbox();

  /** It stops with the JVM. */
  static final Stack STACK =
      Stack.start(
          Ports.free(),
          LMS.parameters(),
          new Watcher() {
            @Override
            public void awsCall(String function, SdkRequest request) {
              AWS_CALLS.add(new AwsCall(function, request));
            }

            @Override
            public void exchange(Web.Call call, Reply reply) {
              EXCHANGES.add(new Exchange(call, reply));
            }
          },
          Boolean.getBoolean("localstack") ? LocalStack::new : MiniStack::new,
          DirectDeployment::new);

  private SharedStack() {}
}
