// The address bar, and the Back and Forward buttons. Nothing else writes the history.
// An entry's state holds the path of the `previous` one.
import { hrefOf, pathOf } from "../places.js";

// WebKit throws after 100 writes in 10 seconds (30 in older versions). This allows at most 80 in 30.
const LIMIT = { burst: 30, milliseconds: 30_000, gap: 600 };

let writes = []; // the times of recent ones
let unwritten = null;
let timer = null;

export const currentAddress = () => unwritten ?? pathOf(location) + location.search;

export function push(address) {
  if (address === currentAddress()) return;
  flush();
  write("pushState", { previous: pathOf(location) }, address);
}

export function replace(address) {
  forgetUnwritten();
  write("replaceState", history.state, address);
}

export function backOrReplace(address) {
  const isBehind = history.state?.previous === address.split("?")[0];
  replace(address);
  if (isBehind) history.back();
}

// The same visit has moved on, as to the next throw. When that happens quickly, the bar lags a little.
export function update(address) {
  if (address === currentAddress()) return;
  unwritten = address;
  writes = writes.filter((time) => performance.now() - time < LIMIT.milliseconds);
  if (writes.length < LIMIT.burst) flush();
  else timer ??= setTimeout(flush, LIMIT.gap);
}

export function onBackOrForward(callback) {
  const listener = (event) => {
    event.stopImmediatePropagation(); // or Streamlit would run the old page once more
    forgetUnwritten();
    callback();
  };
  addEventListener("popstate", listener, { capture: true });
}

function flush() {
  if (unwritten) replace(unwritten);
}

function forgetUnwritten() {
  clearTimeout(timer);
  unwritten = timer = null;
}

function write(method, state, address) {
  writes.push(performance.now());
  try {
    history[method](state, "", hrefOf(address));
  } catch {
    // The browser's limit was reached all the same. The page goes on, and the bar catches up.
    unwritten = address;
    timer = setTimeout(flush, LIMIT.gap);
  }
}
