package dev.matricula.local.stack;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.SdkResponse;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttribute;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequest;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResponse;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResultEntry;

/**
 * Disturbs the hosted functions' AWS calls, underneath the SDK. Deployed code knows nothing of it.
 */
public final class Faults implements ExecutionInterceptor {
  private static final ExecutionAttribute<Boolean> REJECTED = new ExecutionAttribute<>("rejected");

  private final AtomicInteger deletesToFail = new AtomicInteger();
  private final AtomicInteger entriesToReject = new AtomicInteger();
  private volatile double failureRate;

  /** The relay's next deletes fail, each after it has published. */
  public void failRelayDeletes(int count) {
    deletesToFail.set(count);
  }

  /** The bus rejects the first entry of each of the next batches, and takes the rest. */
  public void rejectBusEntries(int count) {
    entriesToReject.set(count);
  }

  /** That share of all calls fails: half before reaching AWS, and half with the reply lost. */
  public void failAtRandom(double rate) {
    failureRate = rate;
  }

  public int pending() {
    return deletesToFail.get() + entriesToReject.get();
  }

  @Override
  public SdkRequest modifyRequest(Context.ModifyRequest context, ExecutionAttributes attributes) {
    maybeFail();
    if (context.request() instanceof BatchWriteItemRequest && take(deletesToFail)) {
      throw SdkClientException.create("injected fault");
    }
    if (context.request() instanceof PutEventsRequest put && take(entriesToReject)) {
      attributes.putAttribute(REJECTED, true);
      List<PutEventsRequestEntry> entries = new ArrayList<>(put.entries());
      entries.set(0, entries.get(0).toBuilder().source("heard-by-no-rule").build());
      return put.toBuilder().entries(entries).build();
    }
    return context.request();
  }

  @Override
  public SdkResponse modifyResponse(
      Context.ModifyResponse context, ExecutionAttributes attributes) {
    if (context.response() instanceof PutEventsResponse put
        && attributes.getAttribute(REJECTED) != null) {
      List<PutEventsResultEntry> results = new ArrayList<>(put.entries());
      results.set(0, PutEventsResultEntry.builder().errorCode("InternalFailure").build());
      return put.toBuilder().failedEntryCount(1).entries(results).build();
    }
    return context.response();
  }

  @Override
  public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
    maybeFail();
  }

  private void maybeFail() {
    if (ThreadLocalRandom.current().nextDouble() < failureRate / 2) {
      throw SdkClientException.create("injected fault");
    }
  }

  private static boolean take(AtomicInteger count) {
    return count.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
  }
}
