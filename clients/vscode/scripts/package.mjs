// Builds sciedit.vsix: the bundled extension with the server's wheel inside.
// Usage: node scripts/package.mjs [WHEEL]. Without a wheel, one is built from this checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const EXTENSION = resolve(import.meta.dirname, "..");
const REPOSITORY = resolve(EXTENSION, "../..");
const DIST = join(EXTENSION, "dist");
const WHEEL_SOURCES = ["pyproject.toml", "README.md", "LICENSE", "sciedit_lsp", "models"];

/** Builds in a copy, because setuptools would pack whatever an earlier build left in build/. */
function buildWheel() {
  const copy = mkdtempSync(join(tmpdir(), "sciedit-wheel-"));
  try {
    for (const name of WHEEL_SOURCES) {
      const filter = (path) => basename(path) !== "__pycache__";
      cpSync(join(REPOSITORY, name), join(copy, name), { recursive: true, filter });
    }
    const python = process.platform === "win32" ? "py" : "python3";
    const [program, ...words] = spawnSync("uv", ["--version"]).error
      ? [python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", DIST, copy]
      : ["uv", "build", "--quiet", "--wheel", "--out-dir", DIST, copy];
    execFileSync(program, words, { stdio: "inherit" });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

async function bundle() {
  const { metafile } = await build({
    absWorkingDir: EXTENSION,
    entryPoints: ["src/extension.ts"],
    outdir: DIST,
    bundle: true,
    external: ["vscode"],
    platform: "node",
    target: "node20",
    metafile: true,
  });
  writeFileSync(join(DIST, "third-party-licences.txt"), licences(Object.keys(metafile.inputs)));
}

function licences(bundledFiles) {
  const packages = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...packages]
    .map((folder) => {
      const licence = readdirSync(join(EXTENSION, folder)).find((name) => /^licen[cs]e/i.test(name));
      return `${basename(folder)}\n\n${readFileSync(join(EXTENSION, folder, licence), "utf8")}`;
    })
    .join("\n\n");
}

const wheel = process.argv[2] && resolve(process.env.INIT_CWD ?? "", process.argv[2]);
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
if (wheel) cpSync(wheel, join(DIST, basename(wheel)));
else buildWheel();
await bundle();
cpSync(join(REPOSITORY, "LICENSE"), join(EXTENSION, "LICENSE"));
await createVSIX({
  cwd: EXTENSION,
  packagePath: join(EXTENSION, "sciedit.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
