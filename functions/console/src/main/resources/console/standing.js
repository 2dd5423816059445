// What all contexts say about one enrollment, for its student and for staff.
import { find, get, Problem } from "./api.js";
import { newTab } from "./dom.js";
import { badge, money, priceOf, time, words } from "./format.js";

/** @typedef {{enrollment: Enrollment, invoice: Invoice | null, access: Access | null, certificate: Certificate | null}} Standing */

/**
 * Asks only for what can exist by now.
 * @type {(enrollment: Enrollment) => Promise<Standing>}
 */
export async function standingOf(enrollment) {
  const path = `/enrollments/${enrollment.enrollment_id}`;
  const waits = ["applied", "requested", "waitlisted"].includes(enrollment.status);
  /** @type {[Invoice | null, Access | null]} */
  const [invoice, access] = await Promise.all([
    waits || enrollment.order_id ? null : find(`${path}/invoice`),
    ["confirmed", "cancelled"].includes(enrollment.status) ? find(`${path}/access`) : null,
  ]);
  return { enrollment, invoice, access, certificate: access?.completed_at ? await certificateOf(path) : null };
}

/** @type {(enrollmentPath: string) => Promise<Certificate | null>} */
const certificateOf = (enrollmentPath) =>
  get(`${enrollmentPath}/certificate`).catch((failure) => {
    if (!(failure instanceof Problem && failure.status === 404)) throw failure;
    return failure.code === "name_needed" || failure.code === "payment_needed" ? { status: failure.code } : null;
  });

/** @type {(enrollment: Enrollment) => boolean} */
export const isLive = ({ status }) => status !== "expired" && status !== "cancelled";

/** @type {(standing: Standing) => [Child, Child][]} */
export const factsOf = ({ enrollment, invoice, access, certificate }) => [
  ["Status", badge(enrollment.suspended ? "suspended" : enrollment.status)],
  ["Why", enrollment.reason && words(enrollment.reason)],
  ["Place in line", enrollment.position ? String(enrollment.position) : null],
  ["Price", priceOf(enrollment)],
  ["Left to pay", invoice?.due?.amount && !invoice.processing ? money(invoice.due) : null],
  ["Payment", invoice?.processing ? "The bank is processing the debit" : null],
  ["Coming back", invoice?.owed.amount ? money(invoice.owed) : null],
  ["Pay by", enrollment.pay_by && !invoice?.processing ? time(enrollment.pay_by) : null],
  ["Next instalment", enrollment.status === "confirmed" && nextInstalment(invoice)],
  ["Completed", access?.completed_at ? time(access.completed_at) : null],
  ["Certificate", certificate && badge(certificate.status)],
];

/** @type {(invoice: Invoice | null) => string | null} */
function nextInstalment(invoice) {
  const unpaid = invoice?.instalments.filter(({ status }) => status === "open" || status === "overdue") ?? [];
  const [next] = unpaid.sort((a, b) => Date.parse(a.due_at) - Date.parse(b.due_at));
  return next ? `Due by ${time(next.due_at)}` : null;
}

/** @type {(standing: Standing) => Child[]} */
export const certificateLinks = ({ certificate }) =>
  certificate?.status === "valid" && certificate.verify_url
    ? [newTab("Certificate", certificate.verify_url, "primary"), newTab("PDF", `${certificate.verify_url}/pdf`)]
    : [];
