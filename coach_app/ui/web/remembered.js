// What this browser keeps between visits. One that is set to keep nothing throws, and forgets.

export function recall(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`ludo-coach-${name}`));
  } catch {
    return null;
  }
}

export function keep(storage, name, value) {
  try {
    window[storage].setItem(`ludo-coach-${name}`, JSON.stringify(value));
  } catch {}
}
