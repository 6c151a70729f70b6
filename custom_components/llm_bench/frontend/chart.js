import { Chart, css, html, LitElement } from "./vendor.js";

const PALETTE = [
  "#039be5",
  "#fb8c00",
  "#43a047",
  "#ab47bc",
  "#e53935",
  "#00acc1",
  "#8d6e63",
  "#ec407a",
];
const SHAPES = ["circle", "rect", "triangle", "rectRot"];

/** Points, or lines, with a series for each name. `series` maps names to {x, y} with y in per cent. */
export function plot(series, xTitle, yTitle, { showLine = false, formatX } = {}) {
  const datasets = [...series].map(([label, data], at) => {
    const colour = PALETTE[at % PALETTE.length];
    const pointStyle = SHAPES[Math.floor(at / PALETTE.length) % SHAPES.length];
    return {
      label,
      data,
      showLine,
      pointStyle,
      pointRadius: showLine ? 4 : 7,
      clip: false,
      borderColor: colour,
      backgroundColor: colour,
    };
  });
  const label = ({ dataset, parsed, formattedValue }) =>
    `${dataset.label}: ${formatX ? `${formatX(parsed.x)}, ${Math.round(parsed.y)}%` : formattedValue}`;
  const x = formatX
    ? { ticks: { callback: formatX, maxTicksLimit: 4 }, grace: "5%" }
    : { min: 0, grace: "10%" };
  return {
    type: "scatter",
    data: { datasets },
    options: {
      plugins: { tooltip: { callbacks: { label } } },
      scales: {
        x: { ...x, title: { display: Boolean(xTitle), text: xTitle } },
        y: { min: 0, max: 100, title: { display: true, text: yTitle } },
      },
    },
  };
}

export function stackedBars(labels, datasets) {
  const scales = { x: { stacked: true }, y: { stacked: true, ticks: { autoSkip: false } } };
  return {
    type: "bar",
    data: { labels, datasets },
    options: { indexAxis: "y", maxBarThickness: 28, scales },
  };
}

class BenchChart extends LitElement {
  static properties = { config: {}, label: {} };
  static styles = css`
    :host {
      display: block;
      position: relative;
      height: var(--height, 300px);
    }
  `;
  #chart;

  render() {
    return html`<canvas role="img" aria-label=${this.label}></canvas>`;
  }

  updated() {
    const theme = getComputedStyle(this);
    Chart.defaults.color = theme.getPropertyValue("--secondary-text-color");
    Chart.defaults.borderColor = theme.getPropertyValue("--divider-color");
    const legend = { position: "bottom", labels: { usePointStyle: true, boxHeight: 7 } };
    const { options } = this.config;
    this.#chart?.destroy();
    this.#chart = new Chart(this.renderRoot.querySelector("canvas"), {
      ...this.config,
      options: {
        ...options,
        animation: false,
        maintainAspectRatio: false,
        layout: { padding: 8 },
        plugins: { ...options.plugins, legend },
      },
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#chart?.destroy();
  }
}

customElements.define("llm-bench-chart", BenchChart);
