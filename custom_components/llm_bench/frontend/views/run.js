import { link } from "../api.js";
import { VERDICT_COLOURS } from "../styles.js";
import { css, html, nothing, virtualize } from "../vendor.js";
import { View } from "../view.js";
import { caseDetails } from "./case.js";
import { progress } from "./progress.js";

const FORMATS = { markdown: "Markdown", csv: "CSV", json: "JSON", html: "HTML" };

class Run extends View {
  static properties = { run: {}, verdict: {}, tag: {}, search: {}, opened: {} };
  static styles = [
    View.styles,
    css`
      .cases {
        height: min(65vh, var(--count) * 72px);
      }
      .case {
        display: flex;
        flex-wrap: wrap;
        gap: 2px 8px;
        align-items: center;
        width: 100%;
        padding: 6px 4px;
        color: inherit;
        text-align: left;
        border-width: 0 0 1px;
        border-radius: 0;
        border-color: var(--divider-color);
      }
      .case:hover {
        background: var(--secondary-background-color);
      }
      .case > :first-child {
        flex: 1 1 50%;
        min-width: 0;
      }
      .case > :first-child > * {
        display: block;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      mark {
        color: inherit;
        background: color-mix(in srgb, var(--error-color) 35%, transparent);
      }
      mark.markers {
        background: color-mix(in srgb, var(--success-color) 35%, transparent);
      }
    `,
  ];
  #wasRunning;
  #filtered = [];

  get #job() {
    return this.jobs.find((job) => job.run_id === this.steps[1]);
  }

  willUpdate(changed) {
    if (this.#wasRunning !== Boolean(this.#job)) {
      this.#wasRunning = Boolean(this.#job);
      this.attempt(() => this.#load());
    }
    if (["run", "verdict", "tag", "search"].some((key) => changed.has(key))) {
      const words = this.search?.toLowerCase();
      this.#filtered = (this.run?.cases ?? []).filter(
        (one) =>
          (!this.verdict ||
            one.verdict === this.verdict ||
            (this.verdict !== "correct" && one.first_reply === this.verdict)) &&
          (!this.tag || one.tags.includes(this.tag) || one.suite === this.tag) &&
          (!words || `${one.input} ${one.case}`.toLowerCase().includes(words)),
      );
    }
  }

  async #load() {
    const [, run_id, wanted] = this.steps;
    const run = await this.api.ask("run", { run_id });
    // An answer from while it was running may come after the final one.
    if (!this.run?.suites) this.run = run;
    const named = run.cases.find((one) => [one.case, `${one.suite}: ${one.case}`].includes(wanted));
    if (named) await this.#open(named);
  }

  async #open({ index }) {
    this.opened = await this.api.ask("case", { run_id: this.run.run_id, index });
    await this.showDialog();
  }

  async #download(format) {
    const { name, content } = await this.api.ask("export", { run_id: this.run.run_id, format });
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  }

  render() {
    const { run, opened } = this;
    return html`${this.alert()}${this.#job ? progress(this, this.#job) : run ? this.#summary() : nothing}
    ${run?.cases.length ? this.#cases() : nothing}
    ${this.dialog(opened?.say ?? opened?.case, opened ? caseDetails(this, opened) : nothing)}`;
  }

  #summary() {
    const { t, run } = this;
    const suites = Object.entries(run.suites ?? {});
    const notes = [
      run.error,
      ...suites.map(([, one]) => one.error),
      ...Object.values(run.probe?.findings ?? {}),
      run.pruned && t("pruned"),
    ];
    return html`<section>
      <div class="row">
        <h2>${run.model}</h2>
        <a class="button" href=${link("compare", run.run_id)}>${t("compare")}</a>
      </div>
      <p>
        ${t(`run_${run.status}`)}: ${t("done", run)}.
        <span class="muted">${run.pipeline} · ${run.house} · ${run.run_id}</span>
      </p>
      ${[...new Set(notes.filter(Boolean))].map((note) => html`<p role="alert">${note}</p>`)}
      ${run.tables.map(
        ({ title, header, rows }) =>
          html`<h3>${title}</h3>
            ${this.table(
              header.slice(1),
              rows.map((row) => row.slice(1)),
            )}`,
      )}
      <div class="row">
        ${Object.entries(FORMATS).map(([format, name]) => html`<button @click=${() => this.attempt(() => this.#download(format))}>↓ ${name}</button>`)}
      </div>
    </section>`;
  }

  #cases() {
    const { t } = this;
    const { cases } = this.run;
    const all = ["", t("all")];
    const verdicts = Object.keys(VERDICT_COLOURS).filter((one) =>
      cases.some((own) => own.verdict === one || own.first_reply === one),
    );
    const tags = [...new Set(cases.flatMap((one) => [one.suite, ...one.tags]))].sort();
    return html`<section>
      <h2 aria-live="polite">${t("cases")}: ${this.#filtered.length}</h2>
      <div class="row">
        ${this.select("verdict", [all, ...verdicts.map((one) => [one, t(one)])], this.verdict, (one) => (this.verdict = one))}
        ${this.select("tag", [all, ...tags.map((one) => [one, one])], this.tag, (one) => (this.tag = one))}
        <label
          ><span>${t("search")}</span
          ><input @input=${(event) => (this.search = event.target.value)}
        /></label>
      </div>
      <div class="cases" style="--count: ${this.#filtered.length}">
        ${virtualize({ scroller: true, items: this.#filtered, renderItem: this.#row })}
      </div>
    </section>`;
  }

  #row = (one) => {
    if (!one) return nothing;
    const proposed =
      one.first_reply === one.verdict ? nothing : html`${this.chip(one.first_reply)} →`;
    return html`<button class="case" @click=${() => this.attempt(() => this.#open(one))}>
      <span
        ><span>${one.input}</span
        ><span class="muted">${[one.case, ...one.tags].join(" · ")}</span></span
      >
      <span>${proposed} ${this.chip(one.verdict)}</span>
    </button>`;
  };
}

customElements.define("llm-bench-run", Run);
