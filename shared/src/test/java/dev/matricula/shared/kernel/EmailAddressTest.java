package dev.matricula.shared.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmailAddressTest {
  @ParameterizedTest
  @CsvSource({
    "' Ann@Example.COM ', ann@example.com",
    "a@straße.example, a@xn--strae-oqa.example",
    "a@пример.рф, a@xn--e1afmkfd.xn--p1ai"
  })
  void itIsSentInLowerCaseWithItsDomainInPunycode(String typed, String sent) {
    assertThat(new EmailAddress(typed).ascii()).isEqualTo(sent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann",
        "a@b",
        "a@x.example, b@x.example",
        "анна@x.example",
        "a..b@x.example",
        "a@é\u200Dé.example"
      })
  void whatCannotBeDeliveredIsRefused(String typed) {
    assertThatThrownBy(() -> new EmailAddress(typed)).isInstanceOf(Refusal.class);
  }

  @ParameterizedTest
  @CsvSource({
    "a.b+tag@x.example, a.b@x.example",
    "a.b+tag@googlemail.com, ab@gmail.com",
    "a.b@gmail.com, ab@gmail.com",
    "+a@x.example, +a@x.example"
  })
  void tagsAndGmailsDotsLandInOneMailbox(String typed, String mailbox) {
    assertThat(new EmailAddress(typed).mailbox().value()).isEqualTo(mailbox);
  }

  @Test
  void anAddressIsAlsoKnownByTheKeyThatTheFirstReleaseGaveIt() {
    EmailAddress sharp = new EmailAddress("a@straße.example");
    assertThat(PersonKey.everOf(sharp))
        .containsExactly(PersonKey.of(sharp), PersonKey.of(new EmailAddress("a@strasse.example")))
        .doesNotHaveDuplicates();
  }

  /** Keys are stored, so the way in which they are made can never change. */
  @Test
  void aPersonsKeyIsStable() {
    assertThat(PersonKey.ofSubject("ann")).hasToString("4b5c9013000dba44b2f014d0cd1d5b24");
  }
}
