// A button that opens the browser's print dialog.

export function attach(element) {
  const open = () => print();
  element.addEventListener("click", open);
  return { detach: () => element.removeEventListener("click", open) };
}
