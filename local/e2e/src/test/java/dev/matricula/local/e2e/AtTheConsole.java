package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.browser.Browser;
import dev.matricula.local.browser.Visitor;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Gives each test a browser of its own, on the shared stack. */
@ExtendWith(Recording.class)
abstract class AtTheConsole {
  static final School SCHOOL = SharedStack.STACK.school();
  static final Client STAFF = SCHOOL.staff();
  static final Visit VISIT = new Visit(SharedStack.STACK);
  static final String CONSOLE = SharedStack.STACK.addresses().apiUrl() + "/console";

  @TempDir Path folder;
  Visitor visitor;

  @BeforeEach
  void openTheBrowser() {
    visitor = new Visitor(Browser.start(folder));
  }

  @AfterEach
  void nothingWentWrongInTheBrowser() {
    if (visitor != null) {
      try {
        assertThat(visitor.errors()).isEmpty();
      } finally {
        visitor.driver().quit();
      }
    }
  }

  void signInAsStaff(String page) {
    signIn(page, "Olga Ivanova", "olga@school.example", true);
  }

  /** Fills in the form for a new cohort, and does not send it. */
  void describeACohort(String title, String id, String price, String currency) {
    visitor.press("New cohort");
    Map.of("Title", title, "Id", id, "Seats", "8", "Price", price, "Currency", currency)
        .forEach(visitor::type);
    // What keys a date field takes depends on the machine's locale.
    visitor
        .driver()
        .executeScript("arguments[0].value = '2040-09-03T18:00'", visitor.input("Start"));
  }

  void signIn(String page, String name, String email, boolean staff) {
    visitor.driver().get(CONSOLE + page);
    visitor.press("Sign in");
    visitor.type("Name", name);
    visitor.type("E-mail", email);
    if (staff) {
      visitor.input("I am staff").sendKeys(Keys.SPACE);
    }
    visitor.press("Sign in");
    visitor.sees(name + " Sign out");
  }
}
