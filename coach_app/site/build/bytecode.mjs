// Compiles sources.zip into bytecode.zip, with the Python that will run them. See `python.py`.
import { readFileSync, writeFileSync } from "node:fs";
// biome-ignore lint/correctness/noUnresolvedImports: the build runs this beside Pyodide
import { loadPyodide } from "./pyodide.mjs";

const here = (name) => new URL(name, import.meta.url);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // lines, but no columns
pyodide.FS.writeFile("sources.zip", readFileSync(here("sources.zip")));
pyodide.runPython(`
import gc, marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

gc.disable()
HEADER = MAGIC_NUMBER + bytes([1]) + bytes(11)  # which names no source to be checked against
with ZipFile("sources.zip") as sources, ZipFile("bytecode.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(name, HEADER + marshal.dumps(code))
`);
writeFileSync(here("bytecode.zip"), pyodide.FS.readFile("bytecode.zip"));
