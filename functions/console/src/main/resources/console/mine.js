// A student's own enrollments, as they change.
import { all, call, get } from "./api.js";
import { askToSend } from "./confirm.js";
import { box, button, card, el, facts, heading, newTab, quiet } from "./dom.js";
import { field, textOf } from "./form.js";
import { isPast, money, time } from "./format.js";
import { live } from "./live.js";
import { certificateLinks, factsOf, isLive, standingOf } from "./standing.js";

/** @typedef {import("./standing.js").Standing & {cohort: Cohort}} Course */

/** @type {(visit: Visit) => Child[]} */
export function myPage({ me }) {
  if (me?.email_verified) followAddress(me).catch(() => {}); // the next visit tries again
  const courses = live(load, (found) => [
    found.length === 0 && quiet("You have no courses yet. ", el("a", { href: "#/" }, "See the cohorts.")),
    box("grid", ...found.map(draw)),
  ]);
  courses.setAttribute("aria-live", "polite");
  return [heading("My courses"), courses];
}

/**
 * Moves the student's mail to their verified address. Once a visit, so that a tab left open under an
 * older address does not keep moving it back.
 * @type {(me: Me) => Promise<void>}
 */
async function followAddress({ email }) {
  /** @type {Enrollment[]} */
  const enrollments = await all("/me/enrollments");
  if (enrollments.some((each) => isLive(each) && each.student?.email !== email)) {
    await call("PUT", "/me", "{}", { "Content-Type": "application/json" });
  }
}

/** @type {() => Promise<Course[]>} */
async function load() {
  /** @type {Enrollment[]} */
  const enrollments = await all("/me/enrollments");
  enrollments.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
  return Promise.all(
    enrollments.map(async (each) => ({
      ...(await standingOf(each)),
      cohort: await get(`/cohorts/${each.cohort_id}`),
    })),
  );
}

/** @type {(course: Course) => HTMLElement} */
function draw(course) {
  const { cohort, enrollment, invoice, access, certificate } = course;
  const mayPay =
    invoice?.status === "open" && (enrollment.status === "confirmed" || (enrollment.pay_by && !invoice.processing));
  const refundable = enrollment.status === "confirmed" && enrollment.price.amount > 0 && !whyNoRefund(course);
  return card(
    cohort.title,
    facts([
      ...factsOf(course),
      ["Starts", time(cohort.starts_at)],
      ["Refundable until", refundable ? time(enrollment.refund_until) : null],
      ["Refunded", invoice?.refunded.amount ? money(invoice.refunded) : null],
    ]),
    box(
      "row",
      mayPay && invoice.pay_url && newTab("Pay", invoice.pay_url, "primary"),
      certificate?.status === "name_needed" && button("Give your name", askForName, "primary"),
      ...certificateLinks(course),
      access?.classroom_url ? newTab("Classroom", access.classroom_url) : null,
      isLive(enrollment) && button("Cancel", () => askToCancel(course), "danger"),
    ),
  );
}

function askForName() {
  askToSend({
    title: "Give your name",
    text: "Your certificate is issued as soon as it has a name to show.",
    fields: [
      field("Your name", "name", { required: "", autocomplete: "name" }, "As it should stand on the certificate."),
    ],
    confirm: "Save",
    change: (values) => ({ method: "PUT", path: "/me", body: { name: textOf(values, "name") } }),
  });
}

/** @type {(course: Course) => string | null} */
function whyNoRefund({ enrollment }) {
  if (enrollment.completed) return "You have completed the course";
  if (enrollment.status !== "confirmed" || enrollment.price.amount === 0) return null;
  if (enrollment.paid_outside) return "You paid the school directly, so only the school can refund you";
  return isPast(enrollment.refund_until) ? "The time for refunds is over" : null;
}

/** @type {(course: Course) => void} */
function askToCancel(course) {
  const { cohort, enrollment, invoice } = course;
  const why = whyNoRefund(course);
  const hasPaid = invoice?.received.amount || invoice?.processing || enrollment.paid_outside;
  askToSend({
    title: `Leave ${cohort.title}`,
    text: why
      ? `${why}. If you leave here, you give up your place and no money comes back.`
      : `You give up your place${hasPaid ? ", and what you paid is refunded" : ""}.`,
    confirm: why ? "Leave with no refund" : "Cancel my enrollment",
    change: () => ({
      path: `/enrollments/${enrollment.enrollment_id}/cancel`,
      body: why ? { refund: { ...enrollment.price, amount: 0 } } : {},
    }),
  });
}
