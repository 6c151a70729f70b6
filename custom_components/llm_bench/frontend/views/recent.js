import { navigate } from "../api.js";
import { html, nothing } from "../vendor.js";
import { View } from "../view.js";
import { roundsOf, timeOf } from "./case.js";

const OUTCOMES = ["orders", "answer", "question", "refusal", "talk"];

class Recent extends View {
  static properties = {
    turns: {},
    recent: {},
    chosen: {},
    devices: {},
    outcome: {},
    orders: {},
    saved: {},
  };

  willUpdate(changed) {
    if (changed.has("turns") || !this.hasUpdated)
      this.attempt(async () => (this.recent = await this.api.ask("recent")));
  }

  async #edit(turn) {
    this.devices = await this.api.ask("devices");
    const [first] = this.devices;
    Object.assign(this, {
      chosen: turn,
      saved: undefined,
      outcome: first ? OUTCOMES[0] : "talk",
      orders: [first],
    });
    await this.showDialog();
  }

  async #save(fields) {
    const values = fields.getAll("value");
    const orders = Object.fromEntries(fields.getAll("device").map((one, at) => [one, values[at]]));
    const right = { orders: { expect: orders }, answer: { answer: fields.get("answer") } }[
      this.outcome
    ] ?? { expect: this.outcome };
    this.saved = await this.api.ask("save_case", { turn: this.chosen.id, ...right });
  }

  async #runSaved() {
    const run = await this.api.act("run_eval", {
      agent: this.chosen.agent,
      suites: [this.saved.suite],
      pipeline: this.saved.pipeline,
    });
    navigate("run", run.run_id);
  }

  render() {
    const { t, recent } = this;
    if (!recent) return this.alert();
    return html`<p class="muted">${t(recent.is_on ? "in_memory" : "turned_off")}</p>
      ${recent.turns.map((turn) => this.#turn(turn))}
      ${recent.turns.length ? nothing : html`<section>${t("no_turns")}</section>`}
      ${this.dialog(this.chosen?.say, this.saved ? this.#done() : this.chosen ? this.#form() : nothing)}`;
  }

  #turn(turn) {
    const { t } = this;
    const facts = [
      this.api.date(turn.time, "medium"),
      turn.room,
      t("in_seconds", { seconds: this.api.number(turn.seconds, 3) }),
    ];
    return html`<section>
      <div class="row">
        <h2>${turn.say}</h2>
        <button @click=${() => this.attempt(() => this.#edit(turn))}>${t("make_case")}</button>
      </div>
      <p>
        <span class="chip">${t(`path_${turn.path}`)}</span>
        <span class="muted">${facts.filter(Boolean).join(" · ")}</span>
      </p>
      <blockquote>${turn.speech}</blockquote>
      ${
        turn.rounds.length
          ? html`<details>
              <summary>${t("details")}</summary>
              ${roundsOf(this, turn.rounds)}${timeOf(this, turn.seconds, turn.rounds)}
            </details>`
          : nothing
      }
    </section>`;
  }

  #form() {
    const { t } = this;
    const outcomes = OUTCOMES.slice(this.devices.length ? 0 : 1).map((one) => [one, t(one)]);
    return html`<form @submit=${this.submit((fields) => this.#save(fields))}>
      <div class="row">
        ${this.select("outcome", outcomes, this.outcome, (one) => (this.outcome = one))}
      </div>
      ${this.outcome === "orders" ? this.#orders() : nothing}
      ${
        this.outcome === "answer"
          ? html`<div class="row">
              <label><span>${t("must_state")}</span><input name="answer" required /></label>
            </div>`
          : nothing
      }
      ${this.alert()}
      <button class="main" ?disabled=${this.isBusy}>${t("save")}</button>
    </form>`;
  }

  #orders() {
    const { t, devices, orders } = this;
    const options = devices.map((one) => [
      one.entity_id,
      [one.name, one.room].filter(Boolean).join(" · "),
    ]);
    const choose = (at) => (id) =>
      (this.orders = orders.with(
        at,
        devices.find((one) => one.entity_id === id),
      ));
    return html`${orders.map(
        (device, at) =>
          html`<div class="row">
            ${this.select("device", options, device.entity_id, choose(at))}
            <label
              ><span>${t("value")}</span
              ><input
                name="value"
                list="values-${at}"
                placeholder=${device.usual.join(", ")}
                required
            /></label>
            <datalist id="values-${at}">
              ${device.usual.map((one) => html`<option value=${one}></option>`)}
            </datalist>
          </div>`,
      )}
      <div class="row">
        <button type="button" @click=${() => (this.orders = [...orders, devices[0]])}>
          ${t("add_device")}
        </button>
        ${orders.length > 1 ? html`<button type="button" @click=${() => (this.orders = orders.slice(0, -1))}>${t("remove_device")}</button>` : nothing}
      </div>`;
  }

  #done() {
    return html`<p role="status">${this.t("saved", this.saved)}</p>
      ${this.alert()}
      <button
        class="main"
        ?disabled=${this.isBusy}
        @click=${() => this.attempt(() => this.#runSaved())}
      >
        ${this.t("run_suite")}
      </button>`;
  }
}

customElements.define("llm-bench-recent", Recent);
