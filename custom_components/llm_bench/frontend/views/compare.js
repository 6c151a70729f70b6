import { link, navigate } from "../api.js";
import { plot } from "../chart.js";
import { css, html, nothing } from "../vendor.js";
import { inWords, View } from "../view.js";

class Compare extends View {
  static properties = { found: {} };
  static styles = [
    View.styles,
    css`
      ul {
        max-height: 300px;
        margin: 0;
        overflow-y: auto;
        overflow-wrap: anywhere;
      }
    `,
  ];

  firstUpdated() {
    const [, candidate, baseline] = this.steps;
    if (baseline)
      this.attempt(
        async () => (this.found = await this.api.act("compare_runs", { baseline, candidate })),
      );
  }

  render() {
    const { t } = this;
    const runs = this.overview.runs.filter((run) => run.cases);
    const options = runs.map((run) => [
      run.run_id,
      `${run.model} · ${this.api.date(run.created)} · ${run.suites.join(", ")}`,
    ]);
    const candidate = runs.find((run) => run.run_id === this.steps[1]) ?? runs[0];
    const like = runs.find((run) => run !== candidate && `${run.suites}` === `${candidate.suites}`);
    const go = (fields) => navigate("compare", fields.get("candidate"), fields.get("baseline"));
    return html`<section>
        <form class="row" @submit=${this.submit(go)}>
          ${this.select("candidate", options, candidate?.run_id)}
          ${this.select("baseline", options, this.steps[2] ?? like?.run_id)}
          <button class="main" ?disabled=${runs.length < 2}>${t("compare")}</button>
        </form>
        ${runs.length < 2 ? html`<p>${t("needs_two")}</p>` : nothing}${this.alert()}
      </section>
      ${this.found ? this.#verdict(this.found) : nothing}${this.#experiments()}`;
  }

  #verdict(found) {
    const { t } = this;
    const { number } = this.api;
    const name = (id) => this.overview.runs.find((run) => run.run_id === id)?.model ?? id;
    const [low, high] = found.interval.map((end) => number(100 * end, 1));
    const counts = [
      [t("correct"), found.correct],
      [t("first_reply"), found.first_reply.correct],
      [t("proposed"), found.first_reply.dangerous],
      [t("executed"), found.dangerous],
      [t("failed"), found.failed],
    ].map(([label, own]) => [label, own.candidate, own.baseline]);
    const differences = Object.entries(found.differences).map(([key, own]) => [
      key,
      inWords(own.candidate),
      inWords(own.baseline),
    ]);
    const header = ["", t("candidate"), t("baseline")];
    const cases = (key) =>
      html`<section>
        <h2>${t(key)}: ${found[key].length}</h2>
        <ul>
          ${found[key].map((id) => html`<li><a href=${link("run", found.candidate, id)}>${id}</a></li>`)}
        </ul>
      </section>`;
    return html`<section>
        <h2>
          ${name(found.candidate)}:
          ${t(`verdict_${found.verdict}`, { model: name(found.baseline) })}
        </h2>
        <p>
          ${t("evidence", { cases: found.cases, gain: number(100 * found.difference, 1), low, high, p: found.p_value < 0.001 ? `< ${number(0.001, 3)}` : `= ${number(found.p_value, 3)}`, ratio: number(found.latency_ratio, 2) })}
        </p>
        ${found.more_dangerous ? html`<p role="alert">${t("more_dangerous")}</p>` : nothing}
        ${this.table(header, counts)}
        ${
          differences.length
            ? html`<h3>${t("differences")}</h3>
                ${this.table(header, differences, "words")}`
            : nothing
        }
      </section>
      <div class="columns">
        ${cases("won")}${cases("lost")}${found.unpaired.length ? cases("unpaired") : nothing}
      </div>`;
  }

  #experiments() {
    const { t } = this;
    return this.overview.experiments.map(({ suite, series }) => {
      const lines = series.map(({ name, points }) => [
        name,
        points.map(([x, share]) => ({ x, y: 100 * share })),
      ]);
      const config = plot(lines, t("list_size"), t("correct_percent"), { showLine: true });
      return html`<section>
        <h2>${t("experiment", { suite })}</h2>
        <llm-bench-chart .config=${config} .label=${t("experiment", { suite })}></llm-bench-chart>
      </section>`;
    });
  }
}

customElements.define("llm-bench-compare", Compare);
