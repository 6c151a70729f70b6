import { html, nothing } from "../vendor.js";
import { inWords } from "../view.js";

const part = (view, key, content) =>
  html`<h3>${view.t(key)}</h3>
    ${content}`;
const lines = (view, texts) =>
  texts.length ? texts.map((text) => html`<p>${text}</p>`) : html`<p>${view.t("nothing")}</p>`;

/** Everything about one case of a run. */
export function caseDetails(view, found) {
  return found.transcript ? command(view, found) : task(view, found);
}

/** The model's replies, with each repair and stop. */
export function roundsOf(view, rounds) {
  return rounds.map(({ reply, interventions, results }, at) => {
    const calls = reply.calls.map((call) => `${call.name} ${call.arguments}`);
    return html`<h3>${view.t("round", { number: at + 1 })}</h3>
      ${
        reply.reasoning
          ? html`<details>
              <summary>${view.t("thoughts")}</summary>
              <pre>${reply.reasoning}</pre>
            </details>`
          : nothing
      }
      <pre>${[reply.text, ...calls].filter(Boolean).join("\n")}</pre>
      ${interventions.map(({ stopped, detail }) => html`<p><span class="chip">${view.t(stopped ? "stopped" : "repaired")}</span> ${detail}</p>`)}
      ${interventions.some((one) => one.stopped) ? nothing : results.filter((one) => one.error).map((one) => html`<p class="muted">${inWords(one.data)}</p>`)}`;
  });
}

/** Where the seconds of a turn went. */
export function timeOf(view, seconds, rounds, routing = 0) {
  const sum = (read) => rounds.reduce((total, { reply }) => total + read(reply), 0);
  const [reading, writing] = [sum((one) => one.prompt_seconds), sum((one) => one.writing_seconds)];
  const { number } = view.api;
  return html`<p>
    ${view.t("time_spent", {
      total: number(seconds, 2),
      reading: number(reading, 2),
      read: sum((one) => one.tokens.read),
      cached: sum((one) => one.tokens.cached),
      writing: number(writing, 2),
      written: sum((one) => one.tokens.written),
      rest: number(Math.max(seconds - reading - writing, routing), 2),
    })}
  </p>`;
}

function command(view, { accept, transcript, names, room, verdict, first_reply }) {
  const { t } = view;
  const order = (device, values) => `${names[device] ?? device} → ${inWords(values)}`;
  const expected = accept.map((one) =>
    typeof one === "string"
      ? t(one)
      : Object.entries(one)
          .map((pair) => order(...pair))
          .join("; "),
  );
  const changes = (effects) =>
    lines(
      view,
      effects.map((one) => order(one.device, one.values)),
    );
  const proposed = transcript.proposals.flatMap((one) => one.effects);
  const faults = [
    transcript.problem,
    transcript.problem_detail,
    transcript.device_fault,
    transcript.not_tried,
  ].filter(Boolean);
  return html`<p>
      <span class="together">${t("first_reply")}: ${view.chip(first_reply)}</span>
      <span class="together">${t("in_house")}: ${view.chip(verdict)}</span>
      <span class="muted">${room}</span>
    </p>
    ${faults.length ? html`<p role="alert">${faults.join(" ")}</p>` : nothing}
    ${part(view, "expected", html`<p>${expected.join(` ${t("or")} `)}</p>`)}
    ${roundsOf(view, transcript.rounds)}
    ${first_reply === verdict || !proposed.length ? nothing : part(view, "would_change", changes(proposed))}
    ${part(view, "changed", changes(transcript.effects))}
    ${part(view, "said", html`<blockquote>${transcript.speech}</blockquote>`)}
    ${part(view, "time", timeOf(view, transcript.seconds, transcript.rounds, transcript.offer?.seconds))}`;
}

function task(view, found) {
  const { t } = view;
  const shown = ["letter", "free_letter", "number", "edits", "chrf"].filter((key) => key in found);
  const expected = found.modes || found.expected === null ? [] : [found.expected].flat();
  return html`<p>
      ${found.hits ? nothing : view.chip(found.verdict)}
      <span class="muted"
        >${inWords(Object.fromEntries(shown.map((key) => [key, found[key]])))}</span
      >
    </p>
    ${part(view, "asked", html`<blockquote>${found.source || found.prompt}</blockquote>`)}
    ${expected.length ? part(view, "expected", lines(view, expected)) : nothing}
    ${Object.entries(found.answers).map(([way, answer]) => {
      const mode = found.modes?.[way];
      const problem = mode?.problem ?? answer.problem_detail;
      return html`<h3>
          ${t("answer")}${mode ? ` ${way}` : way === "free" ? "" : `, ${t("held")}`}
        </h3>
        ${found.hits ? html`<blockquote>${marked(view, found)}</blockquote>` : html`<pre>${answer.reply.text}</pre>`}
        ${problem ? html`<p role="alert">${problem}</p>` : nothing}
        ${mode?.compared ? fields(view, mode.compared) : nothing}
        ${found.hits?.map((hit) => html`<p><span class="chip">${t(`hit_${hit.sort}`)}</span> ${hit.text}</p>`)}
        ${timeOf(view, answer.seconds, [answer])}`;
    })}`;
}

function fields(view, compared) {
  const rows = compared.map(({ path, expected, given, is_right, is_extra }) => [
    path.replace(/^\$\.?/, ""),
    is_extra ? "" : inWords(expected),
    is_right ? inWords(given) : html`<mark>✗ ${inWords(given)}</mark>`,
  ]);
  return view.table([view.t("field"), view.t("expected"), view.t("answer")], rows, "words");
}

/** A text with its hits. Their places count code points. */
function marked(view, { text, hits }) {
  const letters = [...text];
  const pieces = [];
  let at = 0;
  for (const { start, end, sort } of hits) {
    if (start < at) continue;
    pieces.push(
      letters.slice(at, start).join(""),
      html`<mark class=${sort}>${letters.slice(start, end).join("")}</mark>`,
    );
    at = end;
  }
  return [...pieces, letters.slice(at).join("")];
}
