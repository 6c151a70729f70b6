import { link } from "../api.js";
import { html } from "../vendor.js";

/** A run that has not ended, for any view. */
export function progress(view, job) {
  const { t } = view;
  const left =
    job.seconds_left === null ? "" : t("left", { minutes: Math.ceil(job.seconds_left / 60) });
  const cancel = () => view.attempt(() => view.api.act("cancel_eval", { run_id: job.run_id }));
  return html`<section>
    <div class="row">
      <h2><a href=${link("run", job.run_id)}>${job.model}</a></h2>
      <button @click=${cancel}>${t("cancel")}</button>
    </div>
    <progress max=${job.total} value=${job.done} aria-label=${t("run_running")}></progress>
    <p>${t(`run_${job.status}`)}: ${t("done", job)}. ${left}</p>
  </section>`;
}
