package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import java.net.InetAddress;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An HTTP request, with readers that refuse bad input by name. */
public final class Request {
  private final APIGatewayProxyRequestEvent event;
  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final byte[] body;
  private final Optional<String> publicUrl;
  private @Nullable Caller caller;
  private final Function<String, Caller> identity;

  Request(
      APIGatewayProxyRequestEvent event,
      Optional<String> publicUrl,
      Function<String, Caller> identity) {
    this.identity = identity;
    this.event = event;
    this.publicUrl = publicUrl;
    headers.putAll(orEmpty(event.getHeaders()));
    String text = requireNonNullElse(event.getBody(), "");
    this.body =
        Boolean.TRUE.equals(event.getIsBase64Encoded())
            ? Base64.getDecoder().decode(text)
            : text.getBytes(UTF_8);
  }

  Caller authenticate() {
    if (caller == null) {
      String authorization = header("Authorization").orElse("");
      if (!authorization.regionMatches(true, 0, "Bearer ", 0, 7)) {
        throw Refusal.unauthenticated("missing_token", "Send a token as Authorization: Bearer.");
      }
      caller = identity.apply(authorization.substring(7).strip());
    }
    return caller;
  }

  /** On a public route, whoever a good token names. Any other token counts as none. */
  public Optional<Caller> callerIfAny() {
    try {
      return Optional.of(authenticate());
    } catch (Refusal | Unavailable anonymous) {
      return Optional.empty();
    }
  }

  /** As API Gateway saw it, which no header can change. One IPv6 subscriber has a whole /64. */
  public String sourceNetwork() {
    String address =
        Optional.ofNullable(event.getRequestContext())
            .map(context -> context.getIdentity())
            .map(source -> source.getSourceIp())
            .orElse("");
    try {
      return address.contains(":")
          ? HexFormat.of()
              .formatHex(Arrays.copyOf(InetAddress.getByName("[" + address + "]").getAddress(), 8))
          : address;
    } catch (UnknownHostException malformed) {
      return address;
    }
  }

  /** Whether a person's browser is asking. */
  public boolean wantsPage() {
    return header("Accept").orElse("").contains("text/html");
  }

  public Caller caller() {
    return requireNonNull(caller, "a public route has no caller");
  }

  public Optional<String> header(String name) {
    return Optional.ofNullable(headers.get(name));
  }

  /** Where callers reach the API, without a final slash. */
  public String baseUrl() {
    APIGatewayProxyRequestEvent.ProxyRequestContext api = event.getRequestContext();
    return publicUrl.orElseGet(() -> "https://" + api.getDomainName() + "/" + api.getStage());
  }

  /** Names something that must exist, so a value that cannot be an id is a 404. */
  public <T> T path(String name, Function<String, T> parser) {
    try {
      return parser.apply(path(name));
    } catch (Refusal impossible) {
      throw Refusal.notFound(name);
    }
  }

  /** Still percent-encoded, which no id of ours needs. */
  public String path(String name) {
    return orEmpty(event.getPathParameters()).getOrDefault(name, "");
  }

  /** For an id of someone else's making, which may hold any character. */
  public String decodedPath(String name) {
    try {
      return URLDecoder.decode(path(name).replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw Refusal.notFound(name);
    }
  }

  /** The {@code {id}} of the path. */
  public <T> T id(Function<String, T> parser) {
    return path("id", parser);
  }

  public <T> Optional<T> query(String name, Function<String, T> parser) {
    return Optional.ofNullable(queryParameters().get(name))
        .map(text -> Refusal.naming(name, () -> parser.apply(text)));
  }

  /** Reads a parameter as the same text would be read in JSON. */
  public <T> Optional<T> query(String name, Class<T> type) {
    return query(name, text -> Json.read(new JsonPrimitive(text), type));
  }

  public boolean flag(String name, boolean byDefault) {
    return switch (requireNonNullElse(queryParameters().get(name), Boolean.toString(byDefault))) {
      case "true" -> true;
      case "false" -> false;
      default -> throw Refusal.invalid(name, "must be true or false");
    };
  }

  /** An empty body reads as an empty object. */
  public <T> T body(Class<T> type) {
    return Json.readRequest(body.length == 0 ? "{}" : text(), type);
  }

  /** For a body that is edited before it is bound. */
  public JsonObject objectBody() {
    return Json.readObject(body.length == 0 ? "{}" : text());
  }

  /** Holds If-Match and If-None-Match against the ETag of what is there, if anything is. */
  public void requirePreconditions(Optional<String> tag) {
    Predicate<String> matches =
        list ->
            tag.isPresent()
                && Stream.of(list.split(","))
                    .map(each -> each.strip().replaceFirst("^W/", ""))
                    .anyMatch(each -> each.equals("*") || each.equals(tag.get()));
    if (header("If-Match").filter(matches.negate()).isPresent()) {
      throw Refusal.changedMeanwhile("It has changed since you read it. Read it again.");
    }
    if (header("If-None-Match").filter(matches).isPresent()) {
      throw Refusal.changedMeanwhile("It exists already.");
    }
  }

  /** Refuses a body that has any field. */
  public void noBody() {
    record Nothing() {}
    body(Nothing.class);
  }

  public byte[] bytes() {
    return body.clone();
  }

  /** The body in the charset that the request names, UTF-8 by default. */
  public String text() {
    Charset charset = charset();
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(body)).toString();
    } catch (CharacterCodingException e) {
      String advice = "Save it as UTF-8, or name its charset in Content-Type.";
      throw Refusal.unreadable("wrong_charset", "The body is not valid " + charset + ". " + advice);
    }
  }

  private Charset charset() {
    Matcher named =
        Pattern.compile("(?i)charset=\"?([^\";\\s]+)").matcher(header("Content-Type").orElse(""));
    try {
      return named.find() ? Charset.forName(named.group(1)) : UTF_8;
    } catch (IllegalArgumentException e) {
      throw Refusal.unreadable(
          "unknown_charset", "Content-Type names a charset that is not known.");
    }
  }

  int size() {
    return body.length;
  }

  Map<String, String> queryParameters() {
    return orEmpty(event.getQueryStringParameters());
  }

  /** Equal for two requests that ask the same. */
  byte[] fingerprint() {
    String target =
        event.getResource()
            + new TreeMap<>(orEmpty(event.getPathParameters()))
            + new TreeMap<>(queryParameters());
    return Digest.of(target.getBytes(UTF_8), body);
  }

  private static Map<String, String> orEmpty(@Nullable Map<String, String> map) {
    return map == null ? Map.of() : map;
  }
}
