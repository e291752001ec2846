// Joins the editor with CodeMirror's packages, under their licences. The next `cargo build` takes it in.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outfile = join(here, "../../assets/web/editor/codemirror.bundle.js");

const built = await build({ absWorkingDir: here, entryPoints: ["codemirror.js"], outfile, bundle: true, minify: true, format: "esm", metafile: true, write: false });
const packages = new Set(Object.keys(built.metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licence = (/** @type {string} */ folder) => `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(here, folder, "LICENSE"), "utf8")}`;
const bundle = `/*!\n${[...packages].sort().map(licence).join("\n")}*/\n${built.outputFiles[0].text}`;

// Writing the same text again would rebuild kote.
if (!existsSync(outfile) || readFileSync(outfile, "utf8") !== bundle) writeFileSync(outfile, bundle);
