/** The panel's way to Home Assistant, and its texts. */
export class Api {
  #texts = {};

  constructor(hass) {
    this.hass = hass;
  }

  async loadTexts() {
    const { language } = this.hass;
    const type = "frontend/get_translations";
    const found = await Promise.all(
      ["common", "selector"].map((category) =>
        this.hass.callWS({ type, language, category, integration: ["llm_bench"] }),
      ),
    );
    this.#texts = Object.assign({}, ...found.map((one) => one.resources));
  }

  /** A common text with its placeholders filled. */
  t = (key, values = {}) => {
    const prefix = "component.llm_bench.common";
    const text = this.#texts[`${prefix}.panel_${key}`] ?? this.#texts[`${prefix}.${key}`] ?? key;
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  };

  option = (selector, value) =>
    this.#texts[`component.llm_bench.selector.${selector}.options.${value}`] ?? value;

  ask(name, fields = {}) {
    return this.hass.callWS({ type: `llm_bench/${name}`, language: this.hass.language, ...fields });
  }

  async act(service, data) {
    const call = { type: "call_service", domain: "llm_bench", service, service_data: data };
    return (await this.hass.callWS({ ...call, return_response: true })).response;
  }

  /** Anything but a number is a figure that could not be had. */
  number = (value, digits = 0) =>
    typeof value === "number"
      ? value.toLocaleString(this.hass.language, {
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        })
      : "–";

  percent = (share) => (Number.isFinite(share) ? `${this.number(100 * share)}%` : "–");

  date = (moment, timeStyle = "short") =>
    new Date(moment).toLocaleString(this.hass.language, {
      dateStyle: "short",
      timeStyle: timeStyle || undefined,
    });
}

export const link = (...steps) => ["/llm-bench", ...steps.map(encodeURIComponent)].join("/");

export function navigate(...steps) {
  history.pushState(null, "", link(...steps));
  window.dispatchEvent(new CustomEvent("location-changed"));
}
