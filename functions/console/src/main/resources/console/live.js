import { box, el, fill, quiet } from "./dom.js";

const SOONEST_MILLIS = 1000;
const LATEST_MILLIS = 30_000;

/**
 * A part of the page that follows the API for as long as it is shown. It looks less and less often
 * while nothing changes, and at once when the user changes something or comes back to the tab.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(data: T) => Child[]} draw
 * @returns {HTMLElement}
 */
export function live(load, draw) {
  const trouble = el("p", { class: "error", role: "alert" });
  const content = box("stack", quiet("Loading…"));
  const listening = new AbortController();
  let shown = "";
  let pause = SOONEST_MILLIS;
  let latest = 0;

  /** Only the latest look draws and goes on, so a slow reply cannot cover a newer one. */
  async function look() {
    const turn = ++latest;
    try {
      const data = await load();
      if (turn !== latest) return;
      trouble.textContent = "";
      if (JSON.stringify(data) !== shown) {
        shown = JSON.stringify(data);
        pause = SOONEST_MILLIS;
        redraw(content, draw(data));
      }
    } catch (failure) {
      trouble.textContent = failure instanceof Error ? failure.message : String(failure);
    }
    setTimeout(() => turn === latest && again(Math.min(pause * 1.3, LATEST_MILLIS)), pause);
  }

  /** @param {number} nextPause */
  function again(nextPause) {
    pause = nextPause;
    if (!content.isConnected) listening.abort();
    else if (!document.hidden) look();
  }

  for (const event of ["changed", "visibilitychange"]) {
    addEventListener(event, () => again(SOONEST_MILLIS), { signal: listening.signal });
  }
  look();
  return box("stack", trouble, content);
}

/**
 * Keeps the keyboard's place: on the same control if it is still there, and else on the part.
 * @type {(part: HTMLElement, children: Child[]) => void}
 */
function redraw(part, children) {
  const focused = document.activeElement;
  const alike = () =>
    [...part.querySelectorAll("a, button, summary")].filter((each) => each.textContent === focused?.textContent);
  const place = focused ? alike().indexOf(focused) : -1;
  fill(part, children);
  if (place >= 0) {
    part.tabIndex = -1;
    /** @type {HTMLElement} */ (alike()[place] ?? part).focus({ preventScroll: true });
  }
}
