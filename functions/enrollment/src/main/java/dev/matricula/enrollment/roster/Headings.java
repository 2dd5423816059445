package dev.matricula.enrollment.roster;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tells a column by its heading. Every word must be accounted for, so "What is your name?" is the
 * name, and "Parent's name" and "Not paid" are unknown.
 */
final class Headings {
  /** The words that a form puts around the one that matters. */
  private static final Set<String> FILLERS =
      Words.values(
          """
          what, what's, is, your, you, have, has, already, please, enter, the, of, and, address
          student, student's, participant, attendee, learner, required, optional
          wie, was, ist, lautet, ihr, ihre, dein, deine, sie, du, haben, hast, schon, bereits, bitte
          und, adresse, des, der, teilnehmer, teilnehmers
          quel, quelle, est, votre, ton, vous, avez, déjà, comment, et, de, l'élève, l'étudiant
          cuál, cómo, es, tu, su, te, se, ya, ha, y, dirección, del, alumno, estudiante
          qual, è, il, la, tuo, tua, come, ti, hai, già, indirizzo, di, dello, studente
          o, seu, sua, você, já, endereço, do, aluno
          jak, jaki, jakie, jest, twój, twoje, się, czy, podaj, i, adres, ucznia, uczestnika
          wat, hoe, uw, je, jouw, u, heb, heeft, al, en, deelnemer
          як, яке, яка, ваш, ваша, ваше, вашу, вас, ви, чи, вже, вкажіть, введіть, та, і, адреса
          как, вы, уже, укажите, введите, и, адрес, студента, ученика, участника, учня, учасника
          """);

  private static final Map<String, Column> KNOWN = new HashMap<>();
  private static final int MOST_WORDS = 16;
  private static final Pattern CHOICE = Pattern.compile("([\\p{L}\\d]+) ?/ ?([\\p{L}\\d]+)");
  private static final Pattern NUMBERING = Pattern.compile("^\\d+[.)]");

  static {
    know(
        Column.EMAIL,
        """
        email, mail, emailaddress, email id, studentemail, emailadresse, mailadresse, emailadres
        mailadres, courriel, mél, adresse électronique, correo, correo electrónico
        posta elettronica, correio eletrónico, correio electrónico, poczta, poczta elektroniczna
        пошта, ел пошта, е пошта, електронна пошта, електронної пошти, електронна адреса, ел адреса
        електронну пошту, ел пошти, імейл, емейл, почта, эл почта, электронная почта, электронной почты
        электронную почту, эл почты, электронный адрес, эл адрес
        """);
    know(
        Column.NAME,
        """
        full name, studentname, display name, first and last name, certificate name
        name on certificate, name for certificate, name as it should appear on certificate
        vollständiger name, vor und nachname, vor und zuname, heißen, heißt, nom complet, appelez
        nombre completo, llamas, llama, nome completo, nominativo, chiami, chama, nazywasz
        volledige naam, voor en achternaam, heet, піб, п і б, повне ім'я, звати
        фио, ф и о, полное имя, зовут
        """);
    know(Column.NAME_OR_PART, "name, nom, nombre, nome, naam");
    know(
        Column.FIRST_NAME,
        """
        first name, given name, forename, vorname, prénom, nombres, nombre de pila, primeiro nome
        nome próprio, imię, voornaam, ім'я, имя
        """);
    know(
        Column.MIDDLE_NAME,
        "middle name, segundo nombre, drugie imię, tussenvoegsel, по батькові, отчество");
    know(
        Column.LAST_NAME,
        """
        last name, surname, family name, nachname, familienname, zuname, nom de famille, apellido
        apellidos, primer apellido, apellido paterno, cognome, sobrenome, apelido, nazwisko
        achternaam, familienaam, прізвище, фамилия, фамилию
        """);
    know(Column.SECOND_LAST_NAME, "segundo apellido, apellido materno");
    know(Column.STUDENT_ID, "studentid");
    know(
        Column.LOCALE,
        "locale, language, sprache, langue, idioma, lingua, język, taal, мова, язык");
    know(
        Column.PROMO_CODE,
        """
        promo code, promo, coupon, coupon code, discount code, gutscheincode, rabattcode, code promo
        código promocional, código de descuento, cupón, codice sconto, cupom, kod rabatowy
        kod promocyjny, kortingscode, промокод
        """);
    know(
        Column.PAID,
        """
        paid, paid outside, paid in full, fee paid, payment, payment received, bezahlt, gezahlt
        zahlung, bezahlung, zahlungsstatus, payé, payée, réglé, paiement, pagado, pagada, pagó
        pagato, pagata, pagamento, pagou, zapłacono, zapłacone, opłacono, opłacone, opłata, płatność
        płatności, wpłata, betaald, betaling, betaalstatus, оплачено, сплачено, оплата, оплати
        оплатив, сплатив, сплатили, оплачен, оплатил, оплатили, оплаты
        """);
    know(
        Column.STATUS,
        "status, enrollment status, enrolment status, statut, estado, stato, статус");
    know(Column.ENROLLMENT_ID, "enrollment id");
    know(Column.IGNORE, "order id, terms accepted at");
    know(Column.IGNORE, "price, currency, pay by, created at, id, no, nr, n°, п/п, з/п");
  }

  private Headings() {}

  static Column column(String heading) {
    if (heading.startsWith(RosterExport.ANSWER)) {
      return Column.IGNORE; // whatever a student answered, it does not say that they have paid
    }
    String bare = CHOICE.matcher(heading).replaceAll(Headings::unlessYesOrNo);
    List<String> words = Words.in(NUMBERING.matcher(bare).replaceFirst(""));
    if (words.size() > MOST_WORDS) {
      return Column.UNKNOWN;
    }
    Column exact = KNOWN.get(String.join("", words));
    return exact != null ? exact : combined(parts(withoutFillers(words)));
  }

  private static void know(Column column, String headings) {
    for (String heading : Words.entries(headings)) {
      KNOWN.put(String.join("", Words.in(heading)), column);
      KNOWN.put(String.join("", withoutFillers(Words.in(heading))), column);
    }
  }

  private static List<String> withoutFillers(List<String> words) {
    return words.stream().filter(word -> !FILLERS.contains(word)).toList();
  }

  /** Drops the hint in "Paid (yes/no)". */
  private static String unlessYesOrNo(MatchResult choice) {
    return PaidWord.of(choice.group(1)).isAnswer() && PaidWord.of(choice.group(2)).isAnswer()
        ? ""
        : "$0";
  }

  /** The known headings of which the words are made, taking the longest first. */
  private static Set<Column> parts(List<String> words) {
    for (int end = words.size(); end > 0; end--) {
      Column first = KNOWN.get(String.join("", words.subList(0, end)));
      if (first != null) {
        Set<Column> parts = parts(words.subList(end, words.size()));
        parts.add(first);
        return parts;
      }
    }
    return words.isEmpty() ? EnumSet.noneOf(Column.class) : EnumSet.of(Column.UNKNOWN);
  }

  /** A heading may be in two languages, or list the parts of a name. */
  private static Column combined(Set<Column> parts) {
    if (parts.equals(Set.of(Column.PAID, Column.STATUS))) {
      return Column.PAID;
    } else if (parts.size() < 2) {
      return parts.stream().filter(Column::isRead).findAny().orElse(Column.UNKNOWN);
    } else if (!EnumSet.range(Column.NAME, Column.SECOND_LAST_NAME).containsAll(parts)) {
      return Column.UNKNOWN;
    }
    return parts.contains(Column.NAME)
            || parts.containsAll(Set.of(Column.FIRST_NAME, Column.LAST_NAME))
        ? Column.NAME
        : Column.NAME_OR_PART;
  }
}
