// One enrollment for staff: where it stands, its money and its timeline.
import { find, get } from "./api.js";
import { askToSend } from "./confirm.js";
import { box, button, card, el, facts, heading, quiet, table } from "./dom.js";
import { field, textOf } from "./form.js";
import { time, words } from "./format.js";
import { live } from "./live.js";
import { moneyCard } from "./refunds.js";
import { certificateLinks, factsOf, isLive, standingOf } from "./standing.js";
import { nameOf } from "./tables.js";

/** @type {(visit: Visit) => Promise<Child[]>} */
export async function enrollmentPage({ id }) {
  const path = `/enrollments/${id}`;
  /** @type {Enrollment | null} */
  const enrollment = await find(path);
  // Money may name an enrollment that does not exist, and staff must still be able to refund it.
  const state = enrollment
    ? live(
        async () => standingOf(await get(path)),
        (standing) => [
          box(
            "grid wide",
            standingCard(path, standing),
            moneyCard(path, nameOf(standing.enrollment), standing.invoice),
          ),
        ],
      )
    : live(
        () => find(`${path}/invoice`),
        (invoice) => [moneyCard(path, `the payer of ${id}`, invoice)],
      );
  return [
    heading(enrollment ? nameOf(enrollment) : id.startsWith("ord_") ? "An order's money" : "Unknown enrollment"),
    quiet(id),
    state,
    card(
      "Timeline",
      live(() => find(`${path}/timeline?limit=1000`), timeline),
    ),
  ];
}

/** @type {(path: string, standing: import("./standing.js").Standing) => HTMLElement} */
function standingCard(path, standing) {
  const { enrollment, access } = standing;
  const { student, completed } = enrollment;
  const graduate = () =>
    askToSend({
      title: `Graduate ${nameOf(enrollment)}`,
      text: "The certificate is issued and mailed, once nothing is left to pay. This cannot be undone.",
      confirm: "Graduate",
      change: () => ({ path: `${path}/completion` }),
    });
  const cancel = () =>
    askToSend({
      title: `Cancel the enrollment of ${nameOf(enrollment)}`,
      text: enrollment.order_id
        ? "The seat stays with its order, and no money moves."
        : "The seat goes to the next in line, and all that was paid is refunded.",
      fields: [completed ? field("Revoke the certificate", "revoke_certificate", { type: "checkbox" }) : null],
      confirm: "Cancel the enrollment",
      change: (values) => ({
        path: `${path}/cancel`,
        body: completed ? { revoke_certificate: values.has("revoke_certificate") } : {},
      }),
    });
  /** @type {(verb: string, text: string) => () => void} */
  const decide = (verb, text) => () =>
    askToSend({
      title: `${verb} the application of ${nameOf(enrollment)}`,
      text,
      confirm: verb,
      change: () => ({ path: `${path}/${verb.toLowerCase()}` }),
    });
  const applied = enrollment.status === "applied";
  /** @type {[Child, Child][]} */
  const answers = Object.entries(enrollment.answers).map(([id, answer]) => [
    id,
    answer === true ? "Yes" : answer || "No",
  ]);
  return card(
    "Enrollment",
    facts([
      ["Cohort", el("a", { href: `#/cohorts/${enrollment.cohort_id}` }, enrollment.cohort_id)],
      ["E-mail", student?.email ?? null],
      ...factsOf(standing),
      ...answers,
    ]),
    box(
      "row",
      applied && button("Approve", decide("Approve", "They join the line, and get a seat if one is free."), "primary"),
      applied && button("Reject", decide("Reject", "They are told, and cannot apply again."), "danger"),
      access?.status === "open" && !access.completed_at && button("Graduate", graduate, "primary"),
      ...certificateLinks(standing),
      student && button("Correct", () => askToCorrect(path, nameOf(enrollment), student)),
      isLive(enrollment) && button("Cancel", cancel, "danger"),
    ),
  );
}

/** @type {(path: string, name: string, student: Student) => void} */
function askToCorrect(path, name, student) {
  const details = /** @type {const} */ (["name", "email", "locale"]);
  askToSend({
    title: `Correct the details of ${name}`,
    fields: [
      field("Name", "name", { value: student.name ?? "" }),
      field("E-mail", "email", { value: student.email, required: "", inputmode: "email" }),
      field("Language of mail", "locale", { value: student.locale, required: "" }, "Such as en or uk."),
    ],
    confirm: "Save",
    change: (values) => {
      const changed = details.filter((each) => textOf(values, each) !== (student[each] ?? ""));
      const body = Object.fromEntries(changed.map((each) => [each, textOf(values, each)]));
      return { method: "PATCH", path: `${path}/student`, body };
    },
  });
}

/** @type {(page: Page<Moment> | null) => Child[]} */
const timeline = (page) => [
  table(
    page?.items ?? [],
    {
      When: (moment) => time(moment.occurred_at, true),
      What: (moment) => words(moment.type),
      Who: (moment) => moment.actor,
    },
    "Nothing has been heard of it yet.",
  ),
];
