import { Api, link } from "./api.js";
import { css, html, keyed, nothing } from "./vendor.js";
import { View } from "./view.js";
import "./views/compare.js";
import "./views/leaderboard.js";
import "./views/recent.js";
import "./views/run.js";
import "./views/runs.js";

const TABS = ["leaderboard", "runs", "compare", "recent"];

class BenchPanel extends View {
  static properties = { narrow: {}, route: {}, look: {}, turns: {} };
  static styles = [
    View.styles,
    css`
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: 0 12px;
        color: var(--app-header-text-color);
        background: var(--app-header-background-color);
        border-bottom: 1px solid var(--divider-color);
      }
      h1 {
        margin: 0 24px 0 12px;
        font-size: 20px;
        font-weight: 400;
        line-height: 55px;
      }
      nav {
        display: flex;
        overflow-x: auto;
      }
      nav a {
        padding: 0 10px;
        line-height: 44px;
        color: inherit;
        text-decoration: none;
        white-space: nowrap;
      }
      nav a[aria-current="page"] {
        box-shadow: inset 0 -2px var(--primary-color);
      }
      main {
        max-width: 1200px;
        margin: auto;
        padding: 16px 8px;
      }
    `,
  ];
  #subscription;

  /** Home Assistant sets this at every change of a state, so only a new look is drawn. */
  set hass(hass) {
    this.api ??= new Api(hass);
    this.api.hass = hass;
    const look = `${hass.language} ${hass.themes.theme} ${hass.themes.darkMode}`;
    if (look !== this.wantedLook) {
      this.wantedLook = look;
      this.api.loadTexts().then(() => (this.look = look));
    }
    this.#subscribe();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#subscribe();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#subscription?.then((end) => end());
    this.#subscription = undefined;
  }

  #subscribe() {
    if (!this.api || !this.isConnected) return;
    this.#subscription ??= this.api.hass.connection.subscribeMessage(
      ({ topic, jobs }) => {
        this.jobs = jobs;
        if (topic === "turns") this.turns = (this.turns ?? 0) + 1;
        if (topic === "results")
          this.attempt(async () => (this.overview = await this.api.ask("overview")));
      },
      { type: "llm_bench/subscribe" },
    );
  }

  willUpdate(changed) {
    if (changed.has("route") && changed.get("route")?.path !== this.route.path) {
      this.steps = this.route.path.split("/").filter(Boolean).map(decodeURIComponent);
    }
  }

  render() {
    if (!this.look) return nothing;
    const [page = TABS[0]] = this.steps;
    const tab = page === "run" ? "runs" : page;
    return html`<header>
        <ha-menu-button .hass=${this.api.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>LLM Bench</h1>
        <nav>
          ${TABS.map((one) => html`<a href=${link(one)} aria-current=${one === tab ? "page" : nothing}>${this.t(one)}</a>`)}
        </nav>
      </header>
      <main>
        ${this.alert()}${this.overview ? keyed(`${this.look} ${this.steps.slice(0, 3)}`, this.#page(page)) : nothing}
      </main>`;
  }

  #page(page) {
    const { api, overview, jobs, steps } = this;
    switch (page) {
      case "runs":
        return html`<llm-bench-runs
          .api=${api}
          .overview=${overview}
          .jobs=${jobs}
        ></llm-bench-runs>`;
      case "run":
        return html`<llm-bench-run .api=${api} .jobs=${jobs} .steps=${steps}></llm-bench-run>`;
      case "compare":
        return html`<llm-bench-compare
          .api=${api}
          .overview=${overview}
          .steps=${steps}
        ></llm-bench-compare>`;
      case "recent":
        return html`<llm-bench-recent .api=${api} .turns=${this.turns}></llm-bench-recent>`;
      default:
        return html`<llm-bench-leaderboard
          .api=${api}
          .overview=${overview}
        ></llm-bench-leaderboard>`;
    }
  }
}

customElements.define("llm-bench-panel", BenchPanel);
