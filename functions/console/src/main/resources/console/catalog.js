// The cohorts on offer, for anyone.
import { all, find } from "./api.js";
import { box, button, card, el, heading, quiet, table } from "./dom.js";
import { askToEnroll } from "./enroll.js";
import { isPast, money, time } from "./format.js";
import { askForCohort } from "./new-cohort.js";
import { signIn } from "./session.js";

/** @type {(visit: Visit) => Promise<Child[]>} */
export async function catalogPage({ me }) {
  const staff = me?.roles.includes("staff") ?? false;
  /** @type {Cohort[]} */
  const cohorts = await all("/cohorts");
  cohorts.sort((a, b) => Date.parse(a.starts_at) - Date.parse(b.starts_at));
  const offered = cohorts.filter((each) => !each.cancelled && !isPast(each.closes_at));
  const others = cohorts.filter((each) => !offered.includes(each)).reverse();
  return [
    heading("Cohorts", staff && button("New cohort", askForCohort, "primary")),
    offered.length === 0 && quiet("No cohort is open for enrollment now."),
    box("grid", ...offered.map((cohort) => offer(cohort, staff ? manage(cohort) : join(cohort, me)))),
    staff &&
      others.length > 0 &&
      card(
        "Closed and cancelled",
        table(
          others,
          {
            Cohort: (each) => el("a", { href: `#/cohorts/${each.cohort_id}` }, each.title),
            Start: (each) => (each.cancelled ? "Cancelled" : time(each.starts_at)),
          },
          "",
        ),
      ),
  ];
}

/** @type {(cohort: Cohort, action: Child) => HTMLElement} */
function offer(cohort, action) {
  const seats = el("span", {});
  find(`/cohorts/${cohort.cohort_id}/seats`).then(
    (found) => found && seats.append(seatsBadge(found)),
    () => seats.append("Seats unknown"),
  );
  const price = cohort.price_steps.find((step) => !isPast(step.until))?.price ?? cohort.price;
  return card(
    cohort.title,
    quiet(`Starts ${time(cohort.starts_at)}`),
    box("row apart", el("p", { class: "price" }, price.amount ? money(price) : "Free"), seats),
    box("row", action),
  );
}

/** @type {(seats: Seats) => HTMLElement} */
const seatsBadge = ({ free, capacity, waiting }) =>
  free > 0
    ? el("span", { class: "badge good" }, `${free} of ${capacity} seats free`)
    : el("span", { class: "badge wait" }, `Full, ${waiting} waiting`);

/** @type {(cohort: Cohort) => Child} */
const manage = (cohort) => el("a", { class: "button", href: `#/cohorts/${cohort.cohort_id}` }, "Manage");

/** @type {(cohort: Cohort, me: Me | null) => Child} */
function join(cohort, me) {
  if (cohort.opens_at && !isPast(cohort.opens_at)) return quiet(`Enrollment opens ${time(cohort.opens_at)}`);
  return me ? button("Enroll", () => askToEnroll(cohort, me), "primary") : button("Sign in to enroll", signIn);
}
