package dev.matricula.shared.http;

import dev.matricula.shared.auth.Access;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Who may call a route. It is checked before the route's use case runs.
 *
 * @param owners for a route about one student's things: whose they are
 */
public record Permission(Access access, @Nullable Owners owners) {
  public static final Permission PUBLIC = new Permission(Access.PUBLIC, null);
  public static final Permission SIGNATURE = new Permission(Access.SIGNATURE, null);
  public static final Permission STAFF = new Permission(Access.STAFF, null);
  public static final Permission LMS = new Permission(Access.LMS, null);

  /** For a route that acts on the caller, and on nobody else unless they are staff. */
  public static final Permission SIGNED_IN = new Permission(Access.OWN, null);

  /** {@code thing} names what is not found, since another student's looks like none at all. */
  public record Owners(String thing, BiFunction<UnitOfWork, Request, List<PersonKey>> keys) {}

  /** Staff, and the student whom the thing belongs to. */
  public static Permission ownerOf(
      String thing, BiFunction<UnitOfWork, Request, List<PersonKey>> keys) {
    return new Permission(Access.OWN, new Owners(thing, keys));
  }

  void requireOwner(UnitOfWork work, Request request) {
    if (owners != null
        && !request.caller().isStaff()
        && !request.caller().owns(owners.keys().apply(work, request))) {
      throw Refusal.notFound(owners.thing());
    }
  }
}
