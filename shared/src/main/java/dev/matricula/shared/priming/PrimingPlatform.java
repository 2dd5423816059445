package dev.matricula.shared.priming;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.GuardedWeb;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Web;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;

/**
 * A platform for priming. It runs the real SDK, but every call to AWS gets one canned reply and
 * every call to the web another, and logs go nowhere.
 */
public final class PrimingPlatform extends AwsPlatform {
  private final Platform original;
  private final Map<String, String> overrides;

  /** Has the settings of {@code original}, except for {@code overrides}. */
  public PrimingPlatform(
      Platform original, Map<String, String> overrides, String awsReply, String webReply) {
    super(
        Map.of(), canned(awsReply), new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    this.original = original;
    this.overrides = overrides;
    connect(Web.class, aws -> new GuardedWeb(call -> new Web.Answer(200, webReply), this));
  }

  @Override
  public Optional<String> option(String name) {
    return Optional.ofNullable(overrides.get(name)).or(() -> original.option(name));
  }

  private static Aws canned(String reply) {
    StaticCredentialsProvider none =
        StaticCredentialsProvider.create(AwsSessionCredentials.create("none", "none", "none"));
    return new Aws(
        client -> client.region(Region.US_EAST_1).credentialsProvider(none),
        () -> UrlConnectionHttpClient.create(uri -> connection(uri, reply)));
  }

  private static CannedConnection connection(URI uri, String reply) {
    try {
      return new CannedConnection(uri.toURL(), reply);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
