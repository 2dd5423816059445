package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.matricula.local.stack.Account;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Server;
import dev.matricula.local.world.ApiGateway;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real signed tokens, in the shapes that real issuers give them. */
class TokensTest {
  private static RSAKey key;

  private final Map<String, String> discovery = new HashMap<>();
  private final Map<String, String> settings =
      new HashMap<>(Map.of("AUDIENCE", "app", "ROLES_CLAIM", "roles", "TABLE", "none"));
  private final Server issuer =
      new Server(
          0,
          call ->
              call.uri().getPath().equals("/keys")
                  ? Reply.text(200, "application/json", new JWKSet(key).toString())
                  : Reply.ok(discovery));

  @BeforeAll
  static void makeAKey() throws JOSEException {
    key = new RSAKeyGenerator(2048).keyID("k").generate();
  }

  @BeforeEach
  void publish() {
    discovery.putAll(Map.of("issuer", issuer.url(), "jwks_uri", issuer.url() + "/keys"));
    settings.put("ISSUER", issuer.url());
  }

  @AfterEach
  void stop() {
    issuer.close();
  }

  /** Replies with the caller that the token names. */
  private Response present(String type, String claims) throws Exception {
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256)
                .keyID("k")
                .type(new JOSEObjectType(type))
                .build(),
            new JWTClaimsSet.Builder(JWTClaimsSet.parse("{" + claims.replace('\'', '"') + "}"))
                .issuer(issuer.url())
                .audience("app")
                .subject("s1")
                .claim("exp", Instant.now().getEpochSecond() + 600)
                .build());
    token.sign(new RSASSASigner(key));
    List<Route> routes =
        Stream.of(Permission.SIGNED_IN, Permission.LMS)
            .map(
                access ->
                    Route.stepwise(
                        "GET",
                        access.equals(Permission.SIGNED_IN) ? "/me" : "/ledger",
                        access,
                        (transactions, request) -> Reply.ok(request.caller())))
            .toList();
    HttpFunction function =
        new HttpFunction(
            new AwsPlatform(
                settings,
                new Account(URI.create(issuer.url())).aws(),
                new PrintStream(OutputStream.nullOutputStream())),
            routes) {};
    Client caller =
        new Client(
                call ->
                    ApiGateway.route(
                        call,
                        (name, input) ->
                            Optional.of(function.invoke(input, "r", Duration.ofSeconds(20)))),
                World.API,
                Map.of())
            .bearing(token.serialize());
    Response own = caller.get("/me");
    return own.status() == 403 ? caller.get("/ledger") : own;
  }

  @ParameterizedTest
  @CsvSource({"JWT, 200", "at+jwt, 200", "application/at+jwt, 200", "logout+jwt, 401"})
  void anAccessTokensTypeIsAccepted(String type, int status) throws Exception {
    present(type, "").expect(status);
  }

  @Test
  void aDiscoveryDocumentThatNamesAnotherIssuerIsNotTrusted() throws Exception {
    discovery.put("issuer", "https://other.example");
    present("JWT", "").expect(503);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'scope': 'staff matricula/staff' | []
      'scope': 'staff', 'client_id': 's1' | []
      'scope': 'lms', 'client_id': 'console' | []
      'scope': 'matricula/lms', 'client_id': 's1' | [lms]
      'scope': 'lms', 'client_id': 'moodle', 'preferred_username': 'service-account-moodle' | [lms]
      'scp': ['lms'], 'cid': 's1' | [lms]
      'roles': ['staff'] | [staff]
      """)
  void onlyTheRolesClaimMakesStaffAndOnlyAMachinesScopeAnLms(String claims, String roles)
      throws Exception {
    assertThat(present("JWT", claims).each("roles", "")).hasToString(roles);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'xms_edov': true | false | true
      'xms_edov': '1' | false | true
      'xms_edov': false | true | false
      'email_verified': false | true | false
      'name': 'Ann' | false | false
      'name': 'Ann' | true | true
      """)
  void anAddressIsVerifiedByEitherFlagOrElseByTheParameter(
      String claims, String trusted, String verified) throws Exception {
    settings.put("TRUST_ADDRESSES", trusted);
    assertThat(present("JWT", "'email': 'ann@example.com', " + claims).text("email_verified"))
        .isEqualTo(verified);
  }
}
