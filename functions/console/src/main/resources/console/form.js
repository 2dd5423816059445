import { Problem } from "./api.js";
import { box, button, el, notify, quiet, whileBusy } from "./dom.js";
import { money } from "./format.js";

/** Longer than a double tap or a double click. */
const GESTURE_MILLIS = 700;

/**
 * Its name is the API's, so that a refusal leads to it.
 * @type {(label: string, name: string, attributes?: Record<string, string>, hint?: string) => HTMLElement}
 */
export const field = (label, name, attributes = {}, hint = "") =>
  el("label", {}, label, el("input", { name, ...attributes }), hint && el("small", {}, hint));

/**
 * Each option is a value and its words.
 * @type {(label: string, name: string, options: string[][], attributes?: Record<string, string>) => HTMLElement}
 */
export const choice = (label, name, options, attributes = {}) =>
  el(
    "label",
    {},
    label,
    el("select", { name, ...attributes }, ...options.map(([value, words]) => el("option", { value }, words))),
  );

/** @type {(values: FormData, name: string) => string} */
export const textOf = (values, name) => String(values.get(name) ?? "").trim();

/**
 * Opens a dialog in place of any other. It stays until `submit` succeeds, or the user leaves it or its page.
 * @type {(question: Question, submit: (values: FormData) => Promise<unknown>) => HTMLDialogElement}
 */
export function ask({ title, text, fields = [], amount, confirm }, submit) {
  const heading = el("h2", { tabindex: "-1" }, title);
  const sum = el("output", {});
  const trouble = el("p", { class: "error", role: "alert", tabindex: "-1" });
  const form = el(
    "form",
    {},
    heading,
    text ? quiet(text) : null,
    ...fields,
    amount ? sum : null,
    trouble,
    box(
      "row",
      el("button", { class: "primary" }, confirm),
      button("Back", () => dialog.close()),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-label": title }, form);

  /**
   * Lets the rest of a gesture pass: a second Enter meets only text, and a second tap no button.
   * @param {HTMLElement} words
   */
  function present(words) {
    words.focus();
    form.classList.add("fresh");
    setTimeout(() => form.classList.remove("fresh"), GESTURE_MILLIS);
  }

  /** @param {Error} failure */
  function blame(failure) {
    if (!dialog.isConnected) return notify(failure.message);
    trouble.textContent = failure.message;
    const input = failure instanceof Problem && form.elements.namedItem(failure.field ?? "");
    if (!(input instanceof HTMLInputElement)) return present(trouble);
    input.setAttribute("aria-invalid", "true");
    input.focus();
  }

  form.addEventListener("input", () => {
    try {
      sum.value = amount ? `This is sent as ${money(amount(new FormData(form)))}.` : "";
    } catch {
      sum.value = ""; // half typed: submitting says what is wrong
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    whileBusy(form, () => submit(new FormData(form)).then(() => dialog.close())).catch(blame);
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("dialog")?.close();
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  present(heading);
  return dialog;
}
