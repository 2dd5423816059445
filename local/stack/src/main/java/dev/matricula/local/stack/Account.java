package dev.matricula.local.stack;

import dev.matricula.shared.platform.Aws;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;

/** The emulator's AWS account: an explicit endpoint and dummy credentials for every client. */
public record Account(URI endpoint) {
  public static final String REGION = "us-east-1";

  /** Both emulators serve an API at this path. */
  public String apiUrl(String apiId) {
    return endpoint + "/_aws/execute-api/" + apiId + "/v1";
  }

  public Aws aws(ExecutionInterceptor... interceptors) {
    return new Aws(
        client -> {
          client.region(Region.of(REGION));
          client.endpointOverride(endpoint);
          client.credentialsProvider(
              StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")));
          ClientOverrideConfiguration.Builder config = client.overrideConfiguration().toBuilder();
          List.of(interceptors).forEach(config::addExecutionInterceptor);
          client.overrideConfiguration(config.build());
        },
        // An emulator under load answers far more slowly than AWS.
        () -> UrlConnectionHttpClient.builder().socketTimeout(Duration.ofSeconds(60)).build());
  }
}
