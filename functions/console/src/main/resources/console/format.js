// Money, times and the API's words, as people read and write them.
import { Problem } from "./api.js";
import { el } from "./dom.js";
import { settings } from "./settings.js";

const TONES = Object.entries({
  good: ["confirmed", "paid", "succeeded", "enrolled", "ok", "valid"],
  wait: [
    "applied",
    "payment_needed",
    "requested",
    "waitlisted",
    "pending_payment",
    "open",
    "pending",
    "manual",
    "name_needed",
  ],
  bad: ["failed", "rejected", "attention", "unmatched", "revoked", "suspended"],
});

/** @type {(currency: string) => number} */
const decimalsOf = (currency) => settings.decimals[currency] ?? 2;

/** @type {(sum: Money) => string} */
export function money({ amount, currency }) {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toLocaleString(undefined, {
    style: "currency",
    currency,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** @type {(enrollment: Enrollment) => string} */
export const priceOf = ({ price, paid_outside, order_id }) =>
  order_id ? "Part of an order" : money(price) + (paid_outside ? ", paid outside" : "");

/** The mark before the decimals in the amounts that the reader is shown. */
const DECIMAL_MARK = (0.5).toLocaleString(undefined, { numberingSystem: "latn" })[1];

/**
 * Reads major units digit by digit, so nothing is rounded. A point or a comma may come before the
 * decimals, but before three digits only the reader's own mark, as the other may set off thousands.
 * @type {(text: string, currency: string, field: string) => Money}
 */
export function parseMoney(text, currency, field) {
  const decimals = decimalsOf(currency);
  const [, whole, mark, part = ""] = /^(\d+)(?:([.,])(\d+))?$/.exec(text.replaceAll(/\s/g, "")) ?? [];
  if (part.length === 3 && mark !== DECIMAL_MARK) {
    const detail = `${text} can be read in two ways. Write thousands with no mark, and “${DECIMAL_MARK}” before decimals.`;
    throw new Problem({ field, detail });
  }
  if (!whole || part.length > decimals) {
    const detail = `Write the ${field} in digits, with no mark for thousands and at most ${decimals} decimals.`;
    throw new Problem({ field, detail });
  }
  return { amount: Number(whole + part.padEnd(decimals, "0")), currency };
}

/**
 * In the reader's zone, which it names.
 * @type {(instant: string, exact?: boolean) => string}
 */
export const time = (instant, exact = false) =>
  new Date(instant).toLocaleString(undefined, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: exact ? "2-digit" : undefined,
    timeZoneName: "short",
  });

/** @type {(instant: string) => boolean} */
export const isPast = (instant) => Date.parse(instant) <= Date.now();

/** @type {(word: string) => string} */
export const words = (word) => word[0].toUpperCase() + word.slice(1).replaceAll(/[_.]/g, " ");

/** @type {(status: string) => HTMLElement} */
export const badge = (status) =>
  el("span", { class: `badge ${TONES.find(([, all]) => all.includes(status))?.[0] ?? ""}` }, words(status));
