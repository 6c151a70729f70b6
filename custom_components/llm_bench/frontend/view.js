import { styles, VERDICT_COLOURS } from "./styles.js";
import { html, LitElement, nothing } from "./vendor.js";

/** What all views share. Lit puts every value into the page as text. */
export class View extends LitElement {
  static styles = styles;
  static properties = { api: {}, overview: {}, jobs: {}, steps: {}, error: {}, isBusy: {} };

  get t() {
    return this.api.t;
  }

  /** Do some work, and show its failure. */
  async attempt(work) {
    this.error = undefined;
    this.isBusy = true;
    try {
      await work();
    } catch (error) {
      this.error = error.message ?? String(error);
    }
    this.isBusy = false;
  }

  /** A form's handler, which gets its fields. */
  submit = (work) => (event) => {
    event.preventDefault();
    const fields = new FormData(event.target);
    this.attempt(() => work(fields));
  };

  alert() {
    return this.error ? html`<p role="alert">${this.error}</p>` : nothing;
  }

  chip(verdict) {
    return html`<span class="chip" style="--colour: ${VERDICT_COLOURS[verdict] ?? "gray"}"
      >${this.t(verdict)}</span
    >`;
  }

  /** `options` are pairs of a value and its words. */
  select(name, options, chosen, onChange) {
    return html`<label
      ><span>${this.t(name)}</span
      ><select name=${name} @change=${(event) => onChange?.(event.target.value)}>
        ${options.map(([value, words]) => html`<option value=${value} .selected=${value === chosen}>${words}</option>`)}
      </select></label
    >`;
  }

  table(header, rows, kind = "") {
    return html`<div class="wide" tabindex="0">
      <table class=${kind}>
        <thead>
          <tr>
            ${header.map((cell) => html`<th scope="col">${cell}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                ${row.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  /** A share of correct cases with its interval. */
  share(counts, cases) {
    const { percent, number } = this.api;
    const interval = counts.interval?.map((end) => number(100 * end)).join("–");
    return html`${percent(counts.correct / cases)}
      <span class="muted">${cases ? interval : ""}</span>`;
  }

  /** Open the view's dialog once it has been drawn. */
  async showDialog() {
    await this.updateComplete;
    this.renderRoot.querySelector("dialog").showModal();
  }

  dialog(title, content) {
    return html`<dialog aria-labelledby="title">
      <form method="dialog" class="row">
        <h2 id="title">${title}</h2>
        <button>${this.t("close")}</button>
      </form>
      ${content}
    </dialog>`;
  }
}

/** Plain data in a line, without JSON's quotes. */
export function inWords(value) {
  if (Array.isArray(value)) return `[${value.map(inWords).join(", ")}]`;
  if (value === null || typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([key, own]) => `${key}: ${inWords(own)}`)
    .join(", ");
}
