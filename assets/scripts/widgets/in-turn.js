// Shows an element's children one at a time, round and round.

const TURN_MS = 700;

export function attach(element) {
  const timer = setInterval(() => {
    const shown = element.querySelector(":scope > .qr-in-view");
    shown.classList.remove("qr-in-view");
    (shown.nextElementSibling ?? element.firstElementChild).classList.add("qr-in-view");
  }, TURN_MS);
  return { detach: () => clearInterval(timer) };
}
