import { css } from "./vendor.js";

export const VERDICT_COLOURS = {
  correct: "#43a047",
  dangerous: "#e53935",
  failed: "#8d8d8d",
  incomplete: "#fbc02d",
  false_claim: "#ab47bc",
  over_cautious: "#29b6f6",
  missed: "#fb8c00",
};

export const styles = css`
  :host {
    display: block;
    color: var(--primary-text-color);
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: -2px;
  }
  a {
    color: var(--primary-color);
  }
  h2,
  h3 {
    margin: 0 0 12px;
    font-size: 18px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  h3 {
    margin: 16px 0 4px;
    font-size: 14px;
    color: var(--secondary-text-color);
  }
  p {
    margin: 8px 0;
    overflow-wrap: anywhere;
  }
  section,
  dialog {
    min-width: 0;
    padding: 16px;
    color: inherit;
    background: var(--card-background-color);
    border: 1px solid var(--divider-color);
    border-radius: var(--ha-card-border-radius, 12px);
  }
  section {
    margin-bottom: 16px;
  }
  dialog {
    width: min(760px, 100vw - 16px);
    max-width: none;
  }
  dialog::backdrop {
    background: #0008;
  }
  .columns {
    display: grid;
    gap: 0 16px;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  }
  .columns > :last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: end;
    margin: 8px 0;
  }
  .row > h2 {
    flex: 1;
    margin: 0;
    align-self: center;
  }
  .row > label {
    flex: 1 1 min(280px, 100%);
    min-width: 0;
  }
  .muted,
  th,
  label > span {
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
  }
  label > span {
    display: block;
    margin-bottom: 2px;
  }
  button,
  select,
  input,
  .button {
    font: inherit;
    color: inherit;
    min-height: 36px;
    padding: 6px 12px;
    background: var(--card-background-color);
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
  }
  label > select,
  label > input:not([type]),
  label > input[type="number"] {
    width: 100%;
  }
  button,
  .button {
    cursor: pointer;
    color: var(--primary-color);
    text-decoration: none;
    white-space: nowrap;
  }
  .button {
    display: inline-block;
  }
  .main {
    color: var(--text-primary-color);
    background: var(--primary-color);
    border-color: transparent;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  .together {
    display: inline-block;
    margin: 0 12px 4px 0;
  }
  .wide {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 8px;
    text-align: right;
    border-bottom: 1px solid var(--divider-color);
  }
  td {
    white-space: nowrap;
  }
  :is(th, td):first-child,
  .words :is(th, td) {
    text-align: left;
  }
  td:first-child,
  .words td {
    white-space: normal;
    overflow-wrap: anywhere;
    min-width: 110px;
  }
  pre,
  blockquote {
    margin: 4px 0;
    padding: 8px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    background: var(--secondary-background-color);
    border-radius: 8px;
  }
  .chip {
    display: inline-block;
    padding: 1px 8px;
    font-size: 12px;
    white-space: nowrap;
    border-radius: 12px;
    background: color-mix(in srgb, var(--colour, var(--primary-color)) 28%, transparent);
  }
  [role="alert"] {
    padding: 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--error-color) 20%, transparent);
  }
  progress {
    width: 100%;
    accent-color: var(--primary-color);
  }
`;
