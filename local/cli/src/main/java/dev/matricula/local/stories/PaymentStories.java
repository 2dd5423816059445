package dev.matricula.local.stories;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.platform.Threads;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One student at a time, with a payment that comes twice, late, or without a word. */
final class PaymentStories {
  private static final Pattern PAY_LINK = Pattern.compile("http\\S+/pay/\\S+");

  private PaymentStories() {}

  static void signUpToCertificate(Demo demo) {
    School school = demo.school;
    demo.say("Cohort's price", school.createCohort("systems", 20, Map.of()).text("price"));
    Client anna = school.student("anna");
    String enrollment = School.enroll(anna, "systems");
    demo.expect("Anna enrolls", anna.get(enrollment).text("status"), "pending_payment");
    demo.say("She must pay by", anna.get(enrollment).text("pay_by"));
    demo.eventually("Her invoice", anna, enrollment + "/invoice", "status", "open");
    String payment = school.pay(enrollment, School.PRICE, true);
    demo.stack.sandbox().gateway().announce(payment);
    demo.say("She pays, and the webhook comes twice", payment);
    demo.eventually("Her enrollment", anna, enrollment, "status", "confirmed");
    Response access = demo.eventually("Her access", anna, enrollment + "/access", "status", "open");
    demo.say("Her classroom", access.text("classroom_url"));
    Client lms =
        school.anyone().bearing(school.token(Map.of("sub", "lms-1", "roles", List.of("lms"))));
    demo.expect(
        "The LMS reports completion twice at once",
        Threads.map(List.of(1, 2), n -> lms.post(enrollment + "/completion").status()),
        List.of(200, 200));
    Response certificate =
        demo.eventually("Her certificate", anna, enrollment + "/certificate", "status", "valid");
    demo.say("Its number", certificate.text("number"));
    demo.mail("anna", "certificate");
    demo.settle();
    long received = anna.get(enrollment + "/invoice").number("received.amount");
    demo.expect("Money received, in kopecks", received, School.PRICE.amount());
    List<String> timeline = demo.timeline(enrollment);
    demo.expect("Confirmations", Collections.frequency(timeline, "enrollment.confirmed"), 1);
    demo.expect("Certificates", Collections.frequency(timeline, "certificate.issued"), 1);
    demo.expect("Mails about the certificate", school.subjects("anna", "certificate").size(), 1);
  }

  static void expiryAndLatePayment(Demo demo) {
    School school = demo.school;
    Response cohort = school.createCohort("one-seat", 1, Map.of("payment_window", "PT8S"));
    demo.say("One seat, with a payment window of", cohort.text("payment_window"));
    Client boris = school.student("boris");
    Client clara = school.student("clara");
    String late = School.enroll(boris, "one-seat");
    String next = School.enroll(clara, "one-seat");
    demo.expect("Boris", boris.get(late).text("status"), "pending_payment");
    // Those who come after Boris get the default 48 hours.
    school.staff().put("/cohorts/one-seat", school.terms(1, Map.of())).expect(200);
    Response waiting = demo.eventually("Clara", clara, next, "status", "waitlisted");
    demo.expect("Her place in line", waiting.number("position"), 1L);
    demo.eventually("Boris, at the deadline", boris, late, "status", "expired");
    demo.eventually("Clara", clara, next, "status", "pending_payment");
    String mail = demo.mail("clara", "is held");
    String link = PAY_LINK.matcher(mail).results().findFirst().orElseThrow().group();
    demo.expect("The link in it opens her pay page", school.anyone().get(link).status(), 200);
    String checkout = school.anyone().post(link).expect(303).header("Location");
    String back = school.anyone().post(checkout).header("Location");
    demo.expect("She pays at the checkout, and is sent back to it", back.equals(link), true);
    demo.eventually("Clara", clara, next, "status", "confirmed");
    demo.say("Boris pays late", school.pay(late, School.PRICE, true));
    demo.eventually(
        "Refunded to him, in kopecks", boris, late + "/invoice", "refunded.amount", "3000000");
    demo.mail("boris", "refunded");
    demo.settle();
    List<String> refunds = school.refunds(late).each("items", "amount");
    demo.expect("Refunds that the gateway made", refunds, List.of("30000.00"));
    demo.expect("Boris", boris.get(late).text("status"), "expired");
  }

  static void lostWebhook(Demo demo) {
    School school = demo.school;
    school.createCohort("quiet", 5, Map.of("payment_window", "PT6S"));
    Client dina = school.student("dina");
    String enrollment = School.enroll(dina, "quiet");
    demo.say("Dina pays, and no webhook comes", school.pay(enrollment, School.PRICE, false));
    String what = "At the deadline the gateway is asked, and she is";
    demo.eventually(what, dina, enrollment, "status", "confirmed");
    demo.settle();
    demo.expect("Refunds", school.refunds(enrollment).each("items", "amount"), List.of());
  }
}
