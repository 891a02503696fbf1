// localStorage, which throws when it is full or refused, as calls that do not.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const storage = {
  read: (key) => attempt(() => localStorage.getItem(key)),
  write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  names: () => attempt(() => Object.keys(localStorage), []),
};
