package dev.matricula.notifications.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.kernel.EmailAddress;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SesMailerTest {
  private static final EmailAddress OFFICE = new EmailAddress("office@school.example");

  /** The name that a mail program would show, once it has found the school's address alone. */
  private static String shown(String name) throws AddressException {
    String sender = SesMailer.sender(name, OFFICE);
    assertThat(sender).as("one line of ASCII, as SES needs").matches("[ -~]+");
    InternetAddress[] parsed = InternetAddress.parseHeader(sender, true);
    assertThat(parsed).extracting(InternetAddress::getAddress).containsExactly(OFFICE.value());
    return parsed[0].getPersonal();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Plain School",
        "\"Quoted\"",
        "Back\\slash\\",
        "Smith, Jones (Ltd); Sons:",
        "other@elsewhere.example",
        "A\" <other@elsewhere.example>, \"B",
        "Школа «Код» <other@elsewhere.example>, \"B",
        "École \" <other@elsewhere.example>, (a school with a mostly ASCII name)",
        "Bell\u0007 and delete\u007f"
      })
  void aNameIsShownAsItIsAndNeverBecomesAnAddress(String name) throws AddressException {
    assertThat(shown(name)).isEqualTo(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\n", "\r"})
  void aLineBreakInANameStartsNoHeader(String lineBreak) throws AddressException {
    assertThat(shown("School" + lineBreak + "Bcc: other@elsewhere.example"))
        .isEqualTo("School Bcc: other@elsewhere.example");
  }

  @Test
  void aLongNameIsCutIntoWordsOfAtMost75Characters() throws AddressException {
    String name = "я" + "🎓".repeat(79);
    assertThat(shown(name)).isEqualTo(name);
    assertThat(SesMailer.sender(name, OFFICE).split(" ")).allMatch(word -> word.length() <= 75);
  }

  @Test
  void theDomainIsInPunycode() {
    assertThat(SesMailer.sender("School", new EmailAddress("office@école.example")))
        .isEqualTo("School <office@xn--cole-9oa.example>");
  }
}
