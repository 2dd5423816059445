// What needs an operator, and the dead letters.
import { get } from "./api.js";
import { send } from "./changes.js";
import { askToSend } from "./confirm.js";
import { box, button, card, el, facts, heading, notify, table } from "./dom.js";
import { badge, money, time, words } from "./format.js";
import { live } from "./live.js";
import { enrollmentLink } from "./tables.js";

/** @type {() => Child[]} */
export const healthPage = () => [
  heading("Health"),
  live(() => get("/ops/health"), findings),
  card(
    "Dead letters",
    live(() => get("/ops/dead-letters?limit=50"), deadLetters),
  ),
];

/** @type {(health: Health) => Child[]} */
const findings = (health) => [
  box(
    "grid wide",
    card(
      "Now",
      facts([
        ["Status", badge(health.status)],
        ["Outbox lag", health.outbox_lag_seconds === null ? "Not measured yet" : `${health.outbox_lag_seconds} s`],
        [
          "Dead letters",
          Object.entries(health.dead_letters)
            .map(([queue, count]) => `${count} in ${queue}`)
            .join(", ") || "None",
        ],
      ]),
    ),
    card(
      "Seats held past their deadline",
      table(
        health.stuck_sagas,
        {
          Enrollment: (each) => enrollmentLink(each.enrollment_id),
          Deadline: (each) => time(each.pay_by),
        },
        "None.",
      ),
    ),
    concerns("Refunds owed", health.refunds_owed, { Status: (each) => badge(each.status) }),
    concerns("Money that needs a decision", health.decisions, { Why: (each) => words(each.cause) }),
    concerns("Unmatched money", health.unmatched_money, {
      Payments: (each) => box("stack", ...each.payments.map(stray)),
    }),
    concerns("Students who could not pay", health.checkout_failures, {
      Why: (each) => `${words(each.provider)}: ${each.reason}`,
    }),
    concerns("Certificates that need a name", health.names_needed, {}),
    concerns(
      "Late instalments and orders",
      health.overdue.map((each) => ({ ...each, since: each.due_at })),
      {},
    ),
  ),
];

/** @type {<T extends Concern>(title: string, list: T[], more: Record<string, (each: T) => Child>) => HTMLElement} */
const concerns = (title, list, more) =>
  card(
    title,
    table(
      list,
      {
        What: (each) => enrollmentLink(each.enrollment_id, each.amounts?.map(money).join(", ")),
        Since: (each) => time(each.since),
        ...more,
      },
      "None.",
    ),
  );

/** @type {(payment: StrayPayment) => HTMLElement} */
const stray = ({ provider, payment_id, amount, named, payer }) =>
  el("p", {}, `${money(amount)} from ${payer ?? "an unknown payer"} for “${named}” (${provider} ${payment_id})`);

/** @type {(page: Page<DeadLetter>) => Child[]} */
const deadLetters = ({ items }) => [
  table(
    items,
    {
      Received: (letter) => time(letter.received_at),
      Queue: (letter) => letter.queue,
      Message: (letter) =>
        el("details", {}, el("summary", {}, letter.type ?? "Unreadable"), el("pre", {}, letter.body)),
      Actions: (letter) =>
        box(
          "row",
          button("Redrive", () => redrive(`/ops/dead-letters/${letter.id}/redrive`)),
          button("Discard", () => askToDiscard(letter), "danger"),
        ),
    },
    "None.",
  ),
  box("row", items.length > 1 && button("Redrive all", () => redrive("/ops/dead-letters/redrive"), "primary")),
];

/** @type {(path: string) => Promise<void>} */
async function redrive(path) {
  /** @type {{redriven: number, more: boolean}} */
  const { redriven, more } = await send({ what: "Redrive dead letters", path });
  notify(`${redriven} sent back.${more ? " More are left." : ""}`);
}

/** @type {(letter: DeadLetter) => void} */
function askToDiscard(letter) {
  askToSend({
    title: `Discard the ${letter.type ?? "unreadable"} message of ${time(letter.received_at, true)}`,
    text: `The ${letter.queue} queue will never get it.`,
    confirm: "Discard",
    change: () => ({ path: `/ops/dead-letters/${letter.id}/discard` }),
  });
}
