package dev.matricula.local.simulation.oracle;

import dev.matricula.local.web.Response;
import dev.matricula.shared.http.Reply;
import java.net.URI;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request from its start to its reply, with the refusals that it could have met meanwhile. */
public final class Call {
  final String route;
  final List<String> path;
  final Response body;
  final Response token;
  final Instant began;

  /** No message was on its way when it began, so every context knew all that had happened. */
  final boolean calm;

  /** The codes that applied at some moment. */
  final Set<String> possible = new HashSet<>();

  /** The codes that applied at every moment. */
  @Nullable Set<String> certain;

  /** The student's refund deadline at each moment of a transfer. */
  final Set<Instant> refundUntil = new HashSet<>();

  /** What its checkout should have asked for at each moment of a press of Pay. */
  final Set<Long> payable = new HashSet<>();

  final boolean paysAll;
  boolean accepted;

  /** {@code route} is a method and a resource; {@code token} has the caller's claims as JSON. */
  public Call(String route, URI uri, String body, String token, Instant began, boolean calm) {
    this.route = route;
    this.path = List.of(uri.getPath().substring(1).split("/"));
    this.paysAll = uri.toString().contains("portion=all");
    this.body = new Response(Reply.text(200, "", body.isEmpty() ? "{}" : body));
    this.token = new Response(Reply.text(200, "", token));
    this.began = began;
    this.calm = calm;
  }

  /** The id of the cohort, enrollment, order, refund or certificate that it is about. */
  String id() {
    return path.get(1);
  }

  boolean byStaff() {
    return token.text("roles.0").equals("staff");
  }

  boolean has(String field) {
    return !body.at(field).isJsonNull();
  }

  boolean says(String field) {
    return body.text(field).equals("true");
  }

  Instant time(String field) {
    return Instant.parse(body.text(field));
  }

  @Nullable Long cents(String field) {
    return has(field) ? body.number(field + ".amount") : null;
  }

  int instalment() {
    return Integer.parseInt(path.get(3));
  }

  /** The same for an enrollment and an order. */
  String routeOfASale() {
    return route.replaceFirst(" /(enrollments|orders)/", " /");
  }

  /** The address that an enrollment or an order is asked for. */
  String address() {
    return byStaff()
        ? body.text(has("buyer") ? "buyer.email" : "student.email")
        : token.text("email");
  }
}
