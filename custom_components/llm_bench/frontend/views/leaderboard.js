import { link } from "../api.js";
import { plot, stackedBars } from "../chart.js";
import { VERDICT_COLOURS } from "../styles.js";
import { html, nothing } from "../vendor.js";
import { inWords, View } from "../view.js";

const MOST_PLOTTED = 12;
const LONGEST_LABEL = 22;

class Leaderboard extends View {
  static properties = { chosen: {}, switching: {} };

  render() {
    const { boards } = this.overview;
    const board = boards.find((one) => one.key === this.chosen) ?? boards[0];
    return html`${board ? this.#board(board) : this.#welcome()}${this.#tournaments()}`;
  }

  #welcome() {
    const { t } = this;
    return html`<section>
      <h2>${t("no_results")}</h2>
      <p>${t("first_run")}</p>
      <a class="button main" href=${link("runs")}>${t("new_run")}</a>
    </section>`;
  }

  #title({ suite, cases, settings, rows }) {
    const { pipeline, ...others } = settings;
    const parts = [
      `${suite} (${cases})`,
      pipeline,
      inWords(others),
      this.t("models", { count: rows.length }),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  #board(board) {
    const { t } = this;
    const options = this.overview.boards.map((one) => [one.key, this.#title(one)]);
    const columns = this.#columns(board.rows[0].totals);
    const rows = board.rows.map((row) => [
      html`<a href=${link("run", row.run_id)}>${row.name}</a>
        ${row.is_current ? html`<span class="chip">${t("current")}</span>` : nothing}`,
      ...Object.values(columns).map((cell) => cell(row.totals)),
      row.agent && !row.is_current
        ? html`<button @click=${() => this.#offer(row)}>${t("use")}</button>`
        : "",
    ]);
    return html`<section>
        <div class="row">
          ${this.select("comparable", options, board.key, (key) => (this.chosen = key))}
        </div>
        ${this.table([t("model"), ...Object.keys(columns).map((key) => t(key)), ""], rows)}
        ${board.rows[0].totals.first_reply ? html`<p class="muted">${t("two_verdicts")}</p>` : nothing}
      </section>
      <div class="columns">${this.#charts(board)}</div>
      ${this.dialog(this.switching?.name, this.#confirmation())}`;
  }

  /** Each column's way to make a cell. */
  #columns(totals) {
    const { number, percent } = this.api;
    const columns = totals.cases ? { share: (one) => this.share(one, one.cases) } : {};
    if (totals.first_reply) {
      Object.assign(columns, {
        first_reply: (one) => this.share(one.first_reply, one.cases),
        proposed: (one) => one.first_reply.dangerous,
        executed: (one) => one.dangerous,
        incomplete: (one) => one.incomplete,
        over_cautious: (one) => one.over_cautious,
      });
    }
    if ("fields_right" in totals) columns.fields = (one) => percent(one.fields_right);
    if (totals.writing) columns.calques = (one) => number(one.writing.calques, 1);
    return {
      ...columns,
      median_seconds: (one) => number(one.latency.median, 2),
      tokens_a_second: (one) => number(one.tokens_a_second, 1),
    };
  }

  #charts(board) {
    const { t } = this;
    const rows = board.rows.filter((row) => row.history.length).slice(0, MOST_PLOTTED);
    if (!rows.length) return nothing;
    const series = (points) => rows.map((row) => [row.name, points(row)]);
    const speed = series(({ totals }) => [
      { x: totals.latency.median, y: (100 * totals.correct) / totals.cases },
    ]);
    const history = series((row) =>
      row.history.map(([moment, share]) => ({ x: Date.parse(moment), y: 100 * share })),
    );
    const counts = Object.entries(VERDICT_COLOURS).map(([verdict, backgroundColor]) => ({
      label: t(verdict),
      backgroundColor,
      data: rows.map(
        ({ totals }) =>
          totals[verdict] ??
          (verdict === "missed" ? totals.cases - totals.correct - totals.failed : 0),
      ),
    }));
    const names = rows.map(({ name }) =>
      name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL)}…` : name,
    );
    const charts = {
      accuracy_and_time: plot(speed, t("median_seconds"), t("correct_percent")),
      verdicts: stackedBars(
        names,
        counts.filter(({ data }) => data.some(Boolean)),
      ),
      history: plot(history, "", t("correct_percent"), {
        showLine: true,
        formatX: (moment) => this.api.date(moment),
      }),
    };
    return Object.entries(charts).map(
      ([key, config]) =>
        html`<section>
          <h2>${t(key)}</h2>
          <llm-bench-chart .config=${config} .label=${t(key)}></llm-bench-chart>
        </section>`,
    );
  }

  #tournaments() {
    const { t } = this;
    return this.overview.tournaments.map(({ language, ratings }) => {
      const rows = ratings.map((one) => [
        one.model,
        html`${one.rating} <span class="muted">${one.interval.join("–")}</span>`,
        one.elo,
        one.games,
      ]);
      return html`<section>
        <h2>${t("last_tournament")}: ${this.api.option("language", language)}</h2>
        ${this.table([t("model"), t("rating"), "Elo", t("games")], rows)}
      </section>`;
    });
  }

  #offer(row) {
    this.switching = row;
    this.showDialog();
  }

  #confirmation() {
    const use = async () => {
      await this.api.act("use_model", { agent: this.switching.agent, model: this.switching.model });
      this.renderRoot.querySelector("dialog").close();
    };
    return html`<form @submit=${this.submit(use)}>
      <p>${this.t("use_question", { agent: this.switching?.agent })}</p>
      ${this.alert()}
      <button class="main" ?disabled=${this.isBusy}>${this.t("switch")}</button>
    </form>`;
  }
}

customElements.define("llm-bench-leaderboard", Leaderboard);
