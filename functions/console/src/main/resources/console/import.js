import { Problem } from "./api.js";
import { askToSend } from "./confirm.js";
import { card, fill, notify, quiet, table } from "./dom.js";
import { field, textOf } from "./form.js";
import { badge } from "./format.js";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** The API's limit. A larger file would not fit in the browser's storage while it is being sent. */
const MOST_BYTES = 3 * 1024 * 1024;

/**
 * Asks for a roster, imports it, and reports on its rows.
 * @type {(cohort: Cohort, report: HTMLElement) => void}
 */
export function askForRoster({ cohort_id, title }, report) {
  askToSend({
    title: `Import a roster into ${title} (${cohort_id})`,
    text: "Whoever is or was in the cohort is skipped, so a file can be imported again.",
    fields: [
      field(
        "CSV or Excel file",
        "file",
        { type: "file", accept: ".csv,.tsv,.txt,.xlsx", required: "" },
        "CSV in UTF-8, or .xlsx, with the columns email and name. Optional: student_id, locale, promo_code, paid.",
      ),
      field(
        "Other columns",
        "columns",
        {},
        "Only for headings that are not understood, as in Fee:paid,Newsletter:ignore.",
      ),
      field("Send the students mail", "notify", { type: "checkbox", checked: "" }),
      field("Only check the file", "dry_run", { type: "checkbox" }),
    ],
    confirm: "Import",
    change: (values) => {
      const file = /** @type {File} */ (values.get("file"));
      if (file.size > MOST_BYTES) throw new Problem({ field: "file", detail: "Choose a file of up to 3 MB." });
      const columns = textOf(values, "columns");
      const mapping = columns ? `&columns=${encodeURIComponent(columns)}` : "";
      return {
        path: `/cohorts/${cohort_id}/roster?dry_run=${values.has("dry_run")}&notify=${values.has("notify")}${mapping}`,
        body: file,
        headers: { "Content-Type": /\.xlsx$/i.test(file.name) ? XLSX : "text/csv" },
      };
    },
    done: (/** @type {RosterImport} */ reply) => drawReport(report, reply),
  });
}

/** @type {(report: HTMLElement, reply: RosterImport) => void} */
function drawReport(report, { items, dry_run, will_wait, columns }) {
  /** @type {(result: string) => RosterImport["items"]} */
  const rows = (result) => items.filter((row) => row.result === result);
  const counts = ["enrolled", "skipped", "rejected"].map((result) => `${rows(result).length} ${result}`).join(", ");
  const summary = counts + (will_wait ? `. Of the enrolled, ${will_wait} will wait for a seat` : "");
  const title = dry_run ? "Checked, and nothing was changed" : "Imported";
  const lines = table(
    ["rejected", "skipped", "enrolled"].flatMap(rows),
    {
      Row: (row) => String(row.row),
      Name: (row) => row.name,
      "E-mail": (row) => row.email,
      Result: (row) => badge(row.result),
      Reason: (row) => row.reason,
    },
    "The file has no rows.",
  );
  const read = Object.entries(columns).map(
    ([heading, as]) => `${heading} ${as === "ignore" ? "is ignored" : `as ${as}`}`,
  );
  fill(report, [card(title, quiet(summary), quiet(`Columns: ${read.join(", ")}.`), lines)]);
  notify(`${title}: ${summary}.`);
}
