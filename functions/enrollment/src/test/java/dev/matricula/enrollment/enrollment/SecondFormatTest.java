package dev.matricula.enrollment.enrollment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Offer;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import org.junit.jupiter.api.Test;

/** What was stored before cohorts had offers, and enrollments a sale of their own. */
class SecondFormatTest {
  private static <T> T read(Kind<T> kind, int format, String json) {
    return kind.read(new Item(new Key("old", "old"), kind.name(), format, 1, json, null, null));
  }

  @Test
  void anEnrollmentKeepsAllThatItKnewOfItsSale() {
    String sale =
        """
        "price": {"amount": {"amount": 900, "currency": "EUR"}, "paid_outside": false,
                  "promo": {"code": "EARLY", "purse": 3, "given_back": false}},
        "stage": {"held": {"since": "2030-01-01T00:00:00Z", "pay_by": "2030-01-03T00:00:00Z", "closing": true}},
        "quiet": true, "waiter": "t1", "refund_deadline": {"revision": 4, "until": "2030-02-01T00:00:00Z"},
        "funds": {"version": 5, "status": "open", "kept": 100, "unsettled": true, "reopenings": 1%s}
        """;

    Enrollment ann =
        read(
            Enrollments.KIND,
            2,
            """
            {"id": "enr_1", "revision": 2, "cohort_id": "c", "joined_at": "2030-01-01T00:00:00Z",
             "applicant": {"keys": [], "by_staff": false}, "completed": true, %s}
            """
                .formatted(sale.formatted("")));

    assertThat(Json.tree(ann.sale()))
        .isEqualTo(Json.readObject("{" + sale.formatted(", \"instalments\": 0") + "}"));
    assertThat(ann.completed()).isTrue();
  }

  @Test
  void aCohortIsListedAndSoldPlainly() {
    Cohort cohort =
        read(
            Cohorts.KIND,
            2,
            """
            {"id": "c", "revision": 4, "cancelled": false, "entries": 1, "extensions": [],
             "terms": {"title": "Systems", "capacity": 1, "price": {"amount": 900, "currency": "EUR"},
               "starts_at": "2030-02-01T00:00:00Z", "closes_at": "2030-02-01T00:00:00Z",
               "refund_until": "2030-02-08T00:00:00Z", "payment_window": "P2D", "time_zone": "UTC"},
             "seats": {"capacity": 1, "taken": 0, "issued": 0, "served": 0, "waiting": 0, "left": []}}
            """);
    Cohorts.Listing listing = read(Cohorts.LISTING, 1, "{\"cohort_id\": \"c\"}");

    assertThat(cohort.terms().offer()).isEqualTo(Offer.PLAIN);
    assertThat(Cohorts.LISTING.key().apply(listing)).isEqualTo(new Key("cohorts", "c"));
  }
}
