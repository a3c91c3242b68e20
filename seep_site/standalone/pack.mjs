// Usage: node pack.mjs PYODIDE OUTPUT FOLDER...
// Compiles Python with Pyodide's own interpreter, since compiling at each start would take seconds.
// It writes OUTPUT/stdlib.zip, and OUTPUT/NAME.pack for each folder. browser/python.js reads a pack:
// a line of JSON with each file's path and size, and then the files one after another.

import { pathToFileURL } from "node:url";

const [runtime, output, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: runtime });
pyodide.mountNodeFS("/output", output);
for (const folder of folders) pyodide.mountNodeFS(`/input/${folder.split(/[\\/]/).pop()}`, folder);

pyodide.runPython(`
import importlib.util, json, marshal, sys, zipfile
from pathlib import Path

UNUSED = ("pydoc_data/", "_pyrepl/", "unittest/", "xmlrpc/", "doctest", "pdb", "pydoc")

def compiled(name, content, optimize=2):
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
    return name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

source = zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip")))
with zipfile.ZipFile("/output/stdlib.zip", "w") as stdlib:
    for name in source.namelist():
        if not name.startswith(UNUSED):
            # Pyodide reads its own docstrings as it starts.
            is_own = name.startswith(("_pyodide/", "pyodide/"))
            name, content = compiled(name, source.read(name), 0 if is_own else 2)
            stdlib.writestr(zipfile.ZipInfo(name), content)

for folder in Path("/input").iterdir():
    paths = sorted(each for each in folder.rglob("*") if each.is_file())
    files = [compiled(each.relative_to(folder).as_posix(), each.read_bytes()) for each in paths]
    index = json.dumps([(name, len(content)) for name, content in files]).encode()
    Path(f"/output/{folder.name}.pack").write_bytes(b"".join([index, b"\\n", *dict(files).values()]))
`);
