package dev.matricula.shared.kernel;

import com.ibm.icu.text.IDNA;
import java.util.Optional;
import java.util.Set;

/** Domain names by IDNA 2008. The JDK has only the rules of 2003, under which ß is ss. */
final class Domains {
  private static final IDNA RULES =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_CONTEXTJ);

  /** Hyphens are the registry's affair, here as in domains that are ASCII already. */
  private static final Set<IDNA.Error> TOLERATED =
      Set.of(IDNA.Error.LEADING_HYPHEN, IDNA.Error.TRAILING_HYPHEN, IDNA.Error.HYPHEN_3_4);

  private Domains() {}

  static Optional<String> toAscii(String domain) {
    IDNA.Info info = new IDNA.Info();
    String ascii = RULES.nameToASCII(domain, new StringBuilder(), info).toString();
    return TOLERATED.containsAll(info.getErrors()) ? Optional.of(ascii) : Optional.empty();
  }
}
