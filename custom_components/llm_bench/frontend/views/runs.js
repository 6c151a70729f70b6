import { link, navigate } from "../api.js";
import { css, html, nothing } from "../vendor.js";
import { View } from "../view.js";
import { progress } from "./progress.js";

const PAGE = 25;

class Runs extends View {
  static properties = { agent: {}, models: {}, shown: {} };
  static styles = [
    View.styles,
    css`
      fieldset {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
        margin: 12px 0;
        padding: 0;
        border: 0;
      }
      fieldset label {
        display: flex;
        gap: 8px;
        align-items: center;
        overflow-wrap: anywhere;
      }
      fieldset input {
        min-height: 30px;
      }
    `,
  ];

  constructor() {
    super();
    this.shown = PAGE;
  }

  firstUpdated() {
    if (this.overview.agents.length) this.#choose(this.overview.agents[0].entity_id);
  }

  #choose(agent) {
    this.agent = agent;
    this.attempt(async () => (this.models = await this.api.ask("models", { agent })));
  }

  async #start(fields) {
    const data = { agent: this.agent, suites: fields.getAll("suite"), probe: fields.has("probe") };
    for (const key of ["model", "house", "pipeline", "limit"]) {
      if (fields.get(key)) data[key] = fields.get(key);
    }
    if (!data.suites.length) throw new Error(this.t("no_suite"));
    navigate("run", (await this.api.act("run_eval", data)).run_id);
  }

  render() {
    return html`${this.jobs.map((job) => progress(this, job))}${this.#form()}${this.#stored()}`;
  }

  #form() {
    const { t } = this;
    const { option } = this.api;
    const { agents, suites } = this.overview;
    const named = (selector, ...values) => values.map((one) => [one, option(selector, one)]);
    const models = [["", t("own_model")], ...(this.models ?? []).map((one) => [one, one])];
    return html`<section>
      <h2>${t("new_run")}</h2>
      <form @submit=${this.submit((fields) => this.#start(fields))}>
        <div class="row">
          ${this.select(
            "agent",
            agents.map((one) => [one.entity_id, one.name]),
            this.agent,
            (one) => this.#choose(one),
          )}
          ${this.select("model", models)} ${this.select("house", named("twin", "demo", "mine"))}
          ${this.select("pipeline", named("pipeline", "guarded", "full", "raw", "llama_cpp", "home_assistant"))}
          <label><span>${t("limit")}</span><input name="limit" type="number" min="1" /></label>
        </div>
        <fieldset>
          <legend class="muted">${t("suites")}</legend>
          ${suites.map((one, at) => html`<label><input type="checkbox" name="suite" value=${one} ?checked=${!at} />${option("suite", one)}</label>`)}
        </fieldset>
        <fieldset>
          <label><input type="checkbox" name="probe" />${t("probe")}</label>
        </fieldset>
        ${this.alert()}
        <button class="main" ?disabled=${this.isBusy}>${t("start")}</button>
      </form>
    </section>`;
  }

  #stored() {
    const { t } = this;
    const runs = this.overview.runs.filter(
      (run) => !this.jobs.some((job) => job.run_id === run.run_id),
    );
    if (!runs.length) return nothing;
    const rows = runs
      .slice(0, this.shown)
      .map((run) => [
        html`<a href=${link("run", run.run_id)}>${run.model}</a>`,
        run.status === "finished" ? `${run.correct} / ${run.cases}` : t(`run_${run.status}`),
        this.api.date(run.created),
        run.suites.join(", "),
      ]);
    return html`<section>
      <h2>${t("runs")}</h2>
      ${this.table([t("model"), t("correct"), t("when"), t("suites")], rows)}
      ${runs.length > this.shown ? html`<p><button @click=${() => (this.shown += 4 * PAGE)}>${t("more")}</button></p>` : nothing}
    </section>`;
  }
}

customElements.define("llm-bench-runs", Runs);
