// Arrow keys, and the PageUp and PageDown that a presentation clicker sends.

const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

export function attach(element, send) {
  function press(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A key held down would give the whole answer away.
    if (!event.repeat) send(["step", step]);
  }
  addEventListener("keydown", press);
  return { detach: () => removeEventListener("keydown", press) };
}
