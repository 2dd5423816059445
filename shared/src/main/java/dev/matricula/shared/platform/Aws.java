package dev.matricula.shared.platform;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ContainerCredentialsProvider;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.RetryStrategy;

/** Makes every SDK client, with short time-outs and few retries. */
public final class Aws {
  private static final Duration CONNECT = Duration.ofSeconds(1);
  private static final Duration READ = Duration.ofSeconds(4);

  private final Consumer<AwsClientBuilder<?, ?>> account;
  private final Supplier<SdkHttpClient> transport;

  /** {@code account} sets the region, the credentials and, off AWS, the endpoint. */
  public Aws(Consumer<AwsClientBuilder<?, ?>> account, Supplier<SdkHttpClient> transport) {
    this.account = account;
    this.transport = transport;
  }

  /**
   * Lambda serves credentials over HTTP under SnapStart, and else puts them in the environment. The
   * default chain would load four other providers on a first request to find that out.
   */
  static Aws ofLambda() {
    AwsCredentialsProvider credentials =
        System.getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI") != null
            ? ContainerCredentialsProvider.create()
            : EnvironmentVariableCredentialsProvider.create();
    return new Aws(
        client ->
            client.region(Region.of(System.getenv("AWS_REGION"))).credentialsProvider(credentials),
        Aws::network);
  }

  public static SdkHttpClient network() {
    return UrlConnectionHttpClient.builder().connectionTimeout(CONNECT).socketTimeout(READ).build();
  }

  public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C client(B builder) {
    return client(builder, 3);
  }

  public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C client(
      B builder, int attempts) {
    builder.httpClient(transport.get());
    RetryStrategy retries =
        AwsRetryStrategy.standardRetryStrategy().toBuilder().maxAttempts(attempts).build();
    builder.overrideConfiguration(config -> config.retryStrategy(retries));
    account.accept(builder);
    return builder.build();
  }
}
