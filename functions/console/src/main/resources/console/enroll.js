import { get } from "./api.js";
import { askToSend } from "./confirm.js";
import { el, newTab } from "./dom.js";
import { choice, field, textOf } from "./form.js";
import { money, time } from "./format.js";

/**
 * Enrolls the student at the price that the dialog shows, and at no other.
 * @type {(cohort: Cohort, me: Me) => void}
 */
export function askToEnroll(cohort, me) {
  const path = `/cohorts/${cohort.cohort_id}`;
  const shown = el("output", {}, "…");
  const dates = el("output", { class: "quiet" });
  const applies = cohort.admission === "approval";
  const confirm = applies ? "Apply" : "Enroll";

  /** @type {(promo_code: string, plan: string) => Promise<Money>} */
  async function quote(promo_code, plan) {
    /** @type {Quote} */
    const { price, instalments } = await get(`${path}/quote?${new URLSearchParams({ promo_code, plan })}`);
    const parts = instalments.map((each) => money(each.amount));
    shown.value = money(price) + (parts.length > 0 ? `, as ${parts.join(" + ")}` : "");
    dates.value = parts.length > 0 ? `Due on ${instalments.map((each) => time(each.due_at)).join("; ")}` : "";
    return price;
  }

  quote("", "").catch(() => {}); // enrolling asks again, and reports a failure
  askToSend({
    title: `${applies ? "Apply to" : "Enroll in"} ${cohort.title}`,
    text: applies
      ? "The school reads your application first. You pay nothing until a seat is yours."
      : "We hold a seat while you pay. If the cohort is full, you join the line and pay nothing until a seat is yours.",
    fields: [
      field(
        "Your name",
        "student.name",
        { value: me.name ?? "", required: "", autocomplete: "name" },
        "As it should stand on the certificate.",
      ),
      ...cohort.questions.map(questionField),
      field("Promo code", "promo_code", {}, "If you have one."),
      cohort.plans.length > 0 && choice("Pay", "plan", [["", "All at once"], ...cohort.plans.map(planOption)]),
      el("p", {}, "Your price: ", shown),
      cohort.plans.length > 0 && dates,
      cohort.terms_url && newTab("Read the terms", cohort.terms_url),
      cohort.terms_url && field("I accept the terms", "accept_terms", { type: "checkbox", required: "" }),
    ],
    confirm,
    change: async (values) => {
      const seen = shown.value;
      const plan = textOf(values, "plan");
      const price = await quote(textOf(values, "promo_code"), plan);
      if (shown.value !== seen) throw new Error(`Your price is now ${shown.value}. Press ${confirm} to accept it.`);
      const body = {
        student: { name: textOf(values, "student.name") },
        promo_code: textOf(values, "promo_code") || null,
        plan: plan || null,
        answers: Object.fromEntries(cohort.questions.map((each) => [each.id, answerTo(each, values)])),
        accept_terms: values.has("accept_terms"),
        expected_price: price,
      };
      return { path: `${path}/enrollments`, body };
    },
    done: () => location.assign("#/mine"),
  });
}

/** @type {(plan: Plan) => [string, string]} */
const planOption = ({ id, parts }) => [id, `In ${parts} instalments (${id})`];

/** @type {(question: CohortQuestion) => HTMLElement} */
function questionField({ id, label, kind, choices, required }) {
  /** @type {Record<string, string>} */
  const attributes = required ? { required: "" } : {};
  if (kind === "text") return field(label, `answers.${id}`, attributes);
  const options = (kind === "yes_no" ? ["Yes", "No"] : choices).map((each) => [each, each]);
  return choice(label, `answers.${id}`, [["", ""], ...options], attributes);
}

/** @type {(question: CohortQuestion, values: FormData) => string | boolean} */
function answerTo({ id, kind }, values) {
  const text = String(values.get(`answers.${id}`));
  return kind === "yes_no" && text ? text === "Yes" : text;
}
