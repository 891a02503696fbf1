// For keyboards and screen readers: focus survives a redraw, and what is new gets said.

const announcer = document.getElementById("announcer");
let lastSaid = [];

export function keepingFocus(app, redraw) {
  const before = document.activeElement;
  const meaning = before?.dataset.tap;
  const hadFocus = app.contains(before);
  redraw();
  const usable = (element) => element?.isConnected && !element.matches(":disabled, [inert] *");
  const find = (selector) => [...app.querySelectorAll(selector)].find(usable);
  const now = document.activeElement;
  const stayed = app.contains(now) && usable(now);
  if (!hadFocus || (stayed && now.dataset.tap === meaning)) return;
  const same = meaning && find(`[data-tap="${CSS.escape(meaning)}"]`);
  const next = same || (stayed && now) || find(".button.primary") || find("[role=dialog], main");
  next?.focus({ preventScroll: true });
}

export function announce(app) {
  const said = [...app.querySelectorAll("[data-announce]")].map((line) => line.textContent);
  const news = said.filter((text) => !lastSaid.includes(text));
  // With no news, drop what has left the page: it may be a player's secret.
  if (news.length || lastSaid.some((text) => !said.includes(text))) {
    announcer.textContent = news.join(" ");
  }
  lastSaid = said;
}

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CELL = "td, th, [role=gridcell]";

// Arrow keys go to the nearest button in that direction, in any role="grid".
addEventListener("keydown", (event) => {
  const [grid, cell] = [event.target.closest("[role=grid]"), event.target.closest(CELL)];
  if (!grid || !cell || !ARROWS[event.key]) return;
  event.preventDefault();
  const rows = [...grid.querySelectorAll("tr, [role=row]")].map((row) => [...row.children]);
  const [down, right] = ARROWS[event.key];
  let row = rows.findIndex((cells) => cells.includes(cell));
  let column = rows[row].indexOf(cell);
  for (let next; (next = rows[(row += down)]?.[(column += right)]); ) {
    const control = next.matches("button, [tabindex]") ? next : next.querySelector("button:enabled");
    if (control) return control.focus();
  }
});
