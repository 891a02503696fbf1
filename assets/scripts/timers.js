// Runs the waits that the page declares with `after` (soria/ui/parts/events.py).
import { send } from "./events.js";
import { isSpeaking } from "./voice.js";

const LISTENING_MS = 200;
const running = new Map(); // by the event that each will send

export function syncTimers(app) {
  const waits = document.hidden ? [] : [...app.querySelectorAll("[data-after]")];
  const wanted = new Map(waits.map(({ dataset }) => [dataset.event, dataset]));
  for (const event of running.keys()) if (!wanted.has(event)) cancel(event);
  for (const [event, { after, patient }] of wanted) {
    if (!running.has(event)) wait(Number(after), event, patient !== undefined);
  }
}

function wait(milliseconds, event, isPatient) {
  const end = () => (isPatient && isSpeaking() ? wait(LISTENING_MS, event, true) : fire(event));
  running.set(event, setTimeout(end, milliseconds));
}

export function skipWait() {
  const skippable = document.querySelector("[data-after][data-skippable]");
  if (skippable) fire(skippable.dataset.event);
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
