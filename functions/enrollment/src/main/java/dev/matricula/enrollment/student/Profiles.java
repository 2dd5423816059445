package dev.matricula.enrollment.student;

import dev.matricula.enrollment.domain.Correction;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The name and language that students have chosen, which win over what their tokens say. */
public final class Profiles {
  public record Profile(String subject, @Nullable String name, @Nullable String locale) {}

  /** Leads an erasure from an address to the profile of someone who may have no enrollment. */
  public record Pointer(PersonKey address, PersonKey subject) {}

  public static final Kind<Profile> KIND =
      Kind.of("profile", Profile.class, each -> key(PersonKey.ofSubject(each.subject())));
  public static final Kind<Pointer> POINTER =
      Kind.of("profile_pointer", Pointer.class, each -> pointer(each.address()));

  private Profiles() {}

  public static Key key(PersonKey subject) {
    return new Key("profile#" + subject, "profile");
  }

  public static Profile of(UnitOfWork work, String subject) {
    return work.find(KIND, key(PersonKey.ofSubject(subject))).orElse(none(subject));
  }

  public static Profile none(String subject) {
    return new Profile(subject, null, null);
  }

  static void correct(UnitOfWork work, String subject, Correction change, EmailAddress address) {
    Profile old = of(work, subject);
    work.prefetch(List.of(pointer(PersonKey.of(address))));
    String name = change.name() == null ? old.name() : change.name();
    String locale = change.locale() == null ? old.locale() : change.locale();
    work.put(KIND, new Profile(subject, name, locale));
    work.put(POINTER, new Pointer(PersonKey.of(address), PersonKey.ofSubject(subject)));
  }

  static List<PersonKey> subjectsAt(UnitOfWork work, Collection<PersonKey> addresses) {
    return work.findAll(POINTER, addresses.stream().map(Profiles::pointer).toList()).stream()
        .map(Pointer::subject)
        .toList();
  }

  static List<Profile> find(UnitOfWork work, Collection<PersonKey> subjects) {
    return work.findAll(KIND, subjects.stream().map(Profiles::key).toList());
  }

  private static Key pointer(PersonKey address) {
    return new Key("profile#" + address, "pointer");
  }
}
