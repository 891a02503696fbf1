// Runs the waits that the page declares with `after` (soria/ui/parts/events.py).
import { send } from "./events.js";

const running = new Map(); // by the event that each will send

export function syncTimers(app) {
  const waits = document.hidden ? [] : [...app.querySelectorAll("[data-after]")];
  const wanted = new Map(waits.map(({ dataset }) => [dataset.event, dataset]));
  for (const event of running.keys()) if (!wanted.has(event)) cancel(event);
  for (const [event, { after }] of wanted) {
    if (!running.has(event)) running.set(event, setTimeout(fire, Number(after), event));
  }
}

export function skipWait() {
  const wait = document.querySelector("[data-after][data-skippable]");
  if (wait) fire(wait.dataset.event);
}

function cancel(event) {
  clearTimeout(running.get(event));
  running.delete(event);
}

function fire(event) {
  cancel(event);
  send(JSON.parse(event));
}

document.addEventListener("visibilitychange", () => syncTimers(document));
