// Shows an element's children one at a time, round and round.

const TURN_MS = 700;

export function attach(element) {
  const timer = setInterval(() => {
    const shown = element.querySelector(":scope > .shown");
    shown.classList.remove("shown");
    (shown.nextElementSibling ?? element.firstElementChild).classList.add("shown");
  }, TURN_MS);
  return { detach: () => clearInterval(timer) };
}
