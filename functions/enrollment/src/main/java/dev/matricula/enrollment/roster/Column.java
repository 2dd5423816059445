package dev.matricula.enrollment.roster;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns of a roster, with the headings that people give them. */
enum Column {
  EMAIL(
      "email",
      "emailaddress",
      "emailid",
      "mail",
      "studentemail",
      "почта",
      "элпочта",
      "электроннаяпочта",
      "адресэлектроннойпочты",
      "пошта",
      "електроннапошта",
      "електроннаадреса"),
  NAME("name", "fullname", "studentname", "displayname", "фио", "піб", "полноеимя", "имяифамилия"),
  FIRST_NAME("firstname", "givenname", "forename", "имя", "імя"),
  LAST_NAME("lastname", "surname", "familyname", "фамилия", "прізвище"),
  STUDENT_ID("studentid"),
  LOCALE("locale", "language", "язык", "мова"),
  PROMO_CODE("promocode", "promo", "coupon", "промокод"),
  PAID("paid", "оплачено", "сплачено");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<String> headings;

  Column(String... headings) {
    this.headings = List.of(headings);
  }

  /** Case, spaces and punctuation do not count. */
  static Optional<Column> headed(String heading) {
    String letters = heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{Ll}\\p{Lo}\\p{N}]", "");
    return Arrays.stream(values()).filter(column -> column.headings.contains(letters)).findFirst();
  }
}
