// Runs the app for one tab; `site/connection.py` is Python's side. A screen goes to the page only
// after what it shows has been saved, or with word that it could not be.
import { startPython } from "./python.js";
import { Storage } from "./storage.js";

const IDLE_MILLISECONDS = 2000; // between looks for a game to review
const FETCHING = 0.8; // of the progress bar

const inbox = [];
let wake = () => {};
let pyodide, app, storage, unsaved;

self.onmessage = ({ data: settings }) => {
  self.onmessage = ({ data }) => {
    inbox.push(data);
    wake();
  };
  run(settings).catch(fail);
};

function fail(error) {
  console.error(error);
  postMessage({ hasFailed: true });
}

async function run({ folder, sizes }) {
  watchFetches(sizes);
  storage = new Storage(folder);
  pyodide = await startPython();
  postMessage({ progress: (1 + FETCHING) / 2 });
  app = pyodide.pyimport("coach_app.site.start").start();
  postMessage({ progress: 1, isReady: true });
  for (;;) {
    await catchUp();
    if (inbox.length) await answer(inbox.shift());
    else if (!(await work()) && !inbox.length) await idle();
  }
}

// Pyodide fetches its own files, and only logs one that fails.
function watchFetches(sizes) {
  const plain = self.fetch;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;
  const count = async (reader) => {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      fetched += piece.value.length;
      postMessage({ progress: (FETCHING * fetched) / total });
    }
  };
  const watched = async (address, options) => {
    const response = await plain(address, options);
    const name = String(address).split("/").at(-1);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    if (name in sizes) count(response.clone().body.getReader()).catch(fail);
    const headers = { "content-type": "application/wasm" }; // which not every host knows
    return name.endsWith(".wasm") ? new Response(response.body, { headers }) : response;
  };
  self.fetch = (...given) =>
    watched(...given).catch((error) => {
      fail(error);
      throw error;
    });
}

function idle() {
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, IDLE_MILLISECONDS);
  });
}

// With whatever another tab has saved. It also lets messages in, between turns of work.
async function catchUp() {
  const newer = await storage.newer().catch(() => new Promise((go) => setTimeout(go)));
  if (!newer) return;
  withBytes(newer, (bytes) => app.adopt_database(bytes));
  unsaved = null;
}

async function answer({ text: message, file }) {
  let text = file ? withBytes(file, (bytes) => app.hear(message, bytes)) : app.hear(message);
  while (!(await save())) {
    await catchUp();
    text = app.start_over();
  }
  const done = app.things_done();
  postMessage({ text, file: taken(app.take_offered()), isSaved: !unsaved, done });
}

async function work() {
  const [hasWorked, wasSaved] = [app.work(), !unsaved];
  if (hasWorked && unsaved) return true; // a full disk is tried again once all is quiet
  await save();
  if (wasSaved === Boolean(unsaved)) postMessage({ isSaved: !unsaved });
  return hasWorked;
}

// False if another tab has saved first. What the browser refuses is kept, to try again.
async function save() {
  unsaved = taken(app.changed_database()) ?? unsaved;
  try {
    const isKept = !unsaved || (await storage.save(unsaved));
    unsaved = null;
    return isKept;
  } catch {
    return true;
  }
}

// Python's objects are not collected from here, and must each be let go.
function taken(bytes) {
  const copy = bytes?.toJs();
  bytes?.destroy();
  return copy;
}

function withBytes(buffer, use) {
  const view = pyodide.toPy(new Uint8Array(buffer));
  try {
    return use(view);
  } finally {
    view.destroy();
  }
}
