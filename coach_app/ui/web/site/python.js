// Starts Pyodide in a worker, with the app and its engine ready to import.
import { fileAt } from "../places.js";

const PACKAGES = "/lib/python3.14/site-packages";
const NEWLINE = 10;

const at = (name) => new URL(fileAt(`/python/${name}`), import.meta.url).href;

export async function startPython() {
  const bundles = Promise.all(["app.bin", "engine.bin"].map(fetchBundle));
  const [pyodide, contents] = await Promise.all([startPyodide(), bundles]);
  for (const content of contents) unpack(content, pyodide.FS);
  return pyodide;
}

async function startPyodide() {
  const [standard, loader, runtime] = await Promise.all([
    fetchBundle("standard.bin"),
    import(at("pyodide.js")),
    import(at("pyodide.asm.js")),
  ]);
  return loader.loadPyodide({
    indexURL: at(""),
    stdLibURL: URL.createObjectURL(new Blob([standard])),
    createPyodideModule: runtime.default,
    env: { PYTHONOPTIMIZE: "2" }, // as the bytecode was compiled
  });
}

async function fetchBundle(name) {
  const { body } = await fetch(at(name));
  const opened = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await opened.arrayBuffer());
}

// See `bundle` in `site/build/python.py`. The files share its memory.
function unpack(content, FS) {
  let start = content.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(content.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
