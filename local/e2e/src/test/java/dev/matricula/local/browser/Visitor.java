package dev.matricula.local.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/**
 * Someone at a browser who uses the keyboard unless told to tap, and finds things by their words.
 * Each step waits.
 */
public record Visitor(ChromeDriver driver) {
  private static final Path SCREENSHOTS = Path.of("local/e2e/target/screenshots");
  private static final int PHONE = 375;
  private static final int DESKTOP = 1200;

  public Visitor {
    resize(driver, DESKTOP, 800);
  }

  public void sees(String... texts) {
    eventually(() -> assertThat(text()).contains(texts));
  }

  public String text() {
    return textOf("body");
  }

  public void press(String label) {
    press("", label);
  }

  /**
   * Tabs to the control, in the section with this heading or the row with this text, and presses
   * Enter.
   */
  public void press(String place, String label) {
    eventually(
        () -> {
          WebElement control = find(controlPath(place, label));
          for (int tabs = 0; !driver.switchTo().activeElement().equals(control); tabs++) {
            assertThat(tabs).as("presses of Tab on the way to " + label).isLessThan(300);
            control.isEnabled(); // throws if the page has been redrawn, which starts the step again
            new Actions(driver).sendKeys(Keys.TAB).perform();
          }
          pressEnter();
        });
  }

  /** Presses Enter wherever the focus is. */
  public void pressEnter() {
    new Actions(driver).sendKeys(Keys.ENTER).perform();
  }

  public void tap(String label) {
    eventually(() -> find(controlPath("", label)).click());
  }

  /**
   * A double tap at its unluckiest: the second lands where the confirmation has appeared. The
   * page's own timer spaces the two, so a slow machine cannot make them separate gestures.
   */
  public void tapTwice(String place, String label, String confirmation) {
    eventually(
        () ->
            driver.executeAsyncScript(
                """
                const [control, confirmation, done] = arguments;
                control.click();
                setTimeout(() => {
                  const spot = [...document.querySelectorAll("dialog button")]
                    .find((each) => each.textContent === confirmation)?.getBoundingClientRect();
                  if (spot) document.elementFromPoint(spot.x + spot.width / 2, spot.y + spot.height / 2).click();
                  done();
                }, 300);
                """,
                find(controlPath(place, label)),
                confirmation));
  }

  public void seesInDialog(String... texts) {
    eventually(() -> assertThat(textOf("dialog")).contains(texts));
  }

  public void seesNoDialog() {
    eventually(() -> assertThat(driver.findElements(By.tagName("dialog"))).isEmpty());
  }

  public void seesNo(String text) {
    eventually(() -> assertThat(text()).doesNotContain(text));
  }

  public WebElement input(String label) {
    eventually(() -> find(inputPath(label)));
    return find(inputPath(label));
  }

  public void type(String label, CharSequence... keys) {
    WebElement input = input(label);
    input.clear();
    input.sendKeys(keys);
  }

  /** Follows a link that opens a tab, does the steps there, and comes back. */
  public void inNewTab(String label, Runnable steps) {
    String first = driver.getWindowHandle();
    press(label);
    eventually(() -> assertThat(driver.getWindowHandles()).hasSize(2));
    driver.getWindowHandles().stream()
        .filter(tab -> !tab.equals(first))
        .forEach(driver.switchTo()::window);
    steps.run();
    driver.close();
    driver.switchTo().window(first);
  }

  /** Saves the page at both widths. It must fit each without scrolling sideways. */
  public void looksAt(String name) throws IOException {
    for (int width : List.of(PHONE, DESKTOP)) {
      resize(driver, width, 700);
      assertThat(measure("scrollWidth")).as(name + " is too wide").isLessThanOrEqualTo(width);
      resize(driver, width, measure("scrollHeight"));
      Files.write(
          Files.createDirectories(SCREENSHOTS).resolve(name + "-" + width + ".png"),
          driver.getScreenshotAs(OutputType.BYTES));
    }
  }

  /** Scripts' errors and breaches of the policy. The API's refusals are part of its use. */
  public List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .filter(
            message ->
                message.contains("/console/")
                    || !message.matches(".*responded with a status of 4\\d\\d.*"))
        .toList();
  }

  private String textOf(String tag) {
    return driver.findElement(By.tagName(tag)).getText().replaceAll("[\\s\\h]+", " ");
  }

  private static String controlPath(String place, String label) {
    String within =
        place.isEmpty()
            ? ""
            : "//*[self::section[h2='" + place + "'] or self::tr[contains(., '" + place + "')]]";
    return within + "//*[self::a or self::button][normalize-space()='" + label + "']";
  }

  private static String inputPath(String label) {
    return "//label[starts-with(normalize-space(), '"
        + label
        + "')]/*[self::input or self::select]";
  }

  /** While a dialog is open, nothing behind it can be reached. */
  private WebElement find(String path) {
    return driver.findElement(
        By.xpath((driver.findElements(By.tagName("dialog")).isEmpty() ? "" : "//dialog") + path));
  }

  private int measure(String property) {
    return ((Number) driver.executeScript("return document.documentElement." + property))
        .intValue();
  }

  private static void resize(ChromeDriver driver, int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  private static void eventually(ThrowingRunnable step) {
    Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(90))
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .untilAsserted(step);
  }
}
