// Whether the server is answering, and what the page says and does while it is not.
import { element } from "./dom.js";

const MILLISECONDS = { resend: 2000, check: 1000, quiet: 3000, stuck: 20_000, working: 180_000 };
const STATE = "data-test-connection-state"; // Streamlit's, on its outermost element
const WORDS = {
  slow: "Waiting for Ludo Coach. Nothing is lost.",
  stopped:
    "Ludo Coach cannot be reached. If it has been stopped, start Ludo Coach again, and this page will carry on.",
};

const app = document.querySelector(".stApp");
const banner = element("div", "lc-offline");
banner.role = "alert";
document.body.append(banner);

const waits = new Map(); // what is being waited for, and since when
let isChecking = false;
let lastUnreachable = 0;

// Sends something, and again every two seconds until it is stopped.
export class Repeater {
  start(send) {
    let tries = 0;
    this.stop();
    this.timer = setInterval(() => send(++tries), MILLISECONDS.resend);
    beginWait(this);
    send(tries);
  }

  stop() {
    clearInterval(this.timer);
    endWait(this);
  }
}

// Calls back with true when Streamlit's WebSocket has opened again, and with false when it is lost.
export function watchConnection(onChange) {
  let wasConnected = true;
  const look = () => {
    const isConnected = app.getAttribute(STATE) === "CONNECTED";
    if (isConnected === wasConnected) return;
    wasConnected = isConnected;
    if (isConnected) endWait(app);
    else beginWait(app);
    onChange(isConnected);
  };
  new MutationObserver(look).observe(app, { attributeFilter: [STATE] });
  look();
}

function beginWait(waiter) {
  waits.set(waiter, performance.now());
  if (!isChecking) setTimeout(check, MILLISECONDS.quiet);
  isChecking = true;
}

function endWait(waiter) {
  waits.delete(waiter);
  if (!waits.size) say("");
}

async function check() {
  const waited = (since = 0) => performance.now() - Math.max(Math.min(...waits.values()), since);
  if (waited() >= MILLISECONDS.quiet) {
    const isUp = await isServerUp();
    if (!isUp) lastUnreachable = performance.now();
    if (waited() >= MILLISECONDS.quiet) say(isUp ? WORDS.slow : WORDS.stopped);
    // A socket can die unnoticed, as when a phone changes network. The address has all we need.
    const isWorking = app.getAttribute("data-test-script-state") === "running"; // as on an import
    const patience = isWorking ? MILLISECONDS.working : MILLISECONDS.stuck;
    if (isUp && waited(lastUnreachable) > patience) return location.reload();
  }
  isChecking = waits.size > 0;
  if (isChecking) setTimeout(check, MILLISECONDS.check);
}

function isServerUp() {
  const options = { cache: "no-store", signal: AbortSignal.timeout(MILLISECONDS.quiet) };
  return fetch("/_stcore/health", options).then(
    (response) => response.ok,
    () => false,
  );
}

function say(words) {
  if (banner.textContent !== words)
    banner.replaceChildren(...(words ? [element("p", "", words)] : []));
}
