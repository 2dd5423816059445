// Asks before a change is sent, and sees an unknown outcome through before it allows another.
import { forget, isRepeatable, repeat, send, UnknownOutcome, unanswered } from "./changes.js";
import { box, button, el, notify } from "./dom.js";
import { ask } from "./form.js";
import { money } from "./format.js";

/**
 * @template T
 * @param {Question & {change: (values: FormData) => Change | Promise<Change>, done?: (reply: T) => void}} question
 *   its title names the action and its subject, and stands for the change if the outcome is unknown
 */
export function askToSend({ change, done, ...question }) {
  if (unanswered()) return askToResolve();
  const dialog = ask(question, async (values) => {
    const what = question.title + (question.amount ? `, ${money(question.amount(values))}` : "");
    try {
      const reply = await send({ what, ...(await change(values)) });
      done?.(reply);
    } catch (failure) {
      if (!(failure instanceof UnknownOutcome && dialog.isConnected)) throw failure;
      askToResolve(done);
    }
  });
}

/** @type {() => Child} */
export function unknownOutcomeWarning() {
  const change = unanswered();
  return (
    change &&
    box(
      "error row apart",
      el("p", {}, doubt(change)),
      button("Resolve", () => askToResolve()),
    )
  );
}

/** @type {(change: SentChange) => string} */
const doubt = ({ what }) => `It is unknown whether this was done: ${what}.`;

/** @type {<T>(done?: (reply: T) => void) => void} */
function askToResolve(done) {
  const change = unanswered();
  if (!change) return;
  if (!isRepeatable(change)) return askToForget(change);
  // A request that the server always fails must not lock its sender out.
  const wayOut = box("row");
  const question = {
    title: "Resolve an unknown outcome",
    text: `${doubt(change)} Send it again to find out: it cannot be done twice. Until then, nothing else can be sent.`,
    fields: [wayOut],
    confirm: "Send it again",
  };
  ask(question, () =>
    repeat(change).then(
      (reply) => {
        notify(`Done: ${change.what}.`);
        done?.(reply);
      },
      (failure) => {
        if (!(failure instanceof UnknownOutcome)) throw new Error(`The school has now answered: ${failure.message}`);
        if (failure.status) wayOut.replaceChildren(button("Stop trying", () => askToForget(change)));
        throw failure;
      },
    ),
  );
}

/** @type {(change: SentChange) => void} */
function askToForget(change) {
  const text = `${doubt(change)} Look at its page before you go on. If it was done and you ask for it anew, it is done twice.`;
  ask({ title: "Check it yourself", text, confirm: "I have checked" }, async () => forget(change));
}
