// localStorage, which throws when it is full or refused, as calls that do not.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** In a tab of Safari, which erases a site after seven days without a visit. */
export const isFragile = navigator.standalone === false;

let hasAsked = false;

/** Asks the browser not to evict our data when it runs short of space. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function write(key, text) {
  localStorage.setItem(key, text);
  // Some browsers put the question to the user, so it waits until there is something to lose.
  if (/\/(progress|class)$/.test(key)) askToPersist();
  return true;
}

export const storage = {
  read: (key) => attempt(() => localStorage.getItem(key)),
  write: (key, text) => attempt(() => write(key, text), false),
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  names: () => attempt(() => Object.keys(localStorage), []),
};
