// Writes the server's settings into package.json, from its schema. With --check, only compares them.

import { readFileSync, writeFileSync } from "node:fs";

const MANIFEST = new URL("../package.json", import.meta.url);
const SCHEMA = new URL("../../../sciedit_lsp/engine/sciedit.schema.json", import.meta.url);
const FOR_FILES_ONLY = new Set(["version", "ignored-findings"]);

/** VS Code's settings page has a form only for plain types, and for tables with one type of value. */
function simplified({ description, title, anyOf, required, ...schema }) {
  if (anyOf) return simplified({ ...anyOf[0], ...(anyOf[0].enum && { enum: ["", ...anyOf[0].enum] }), default: "" });
  if (schema.enum) return { type: "string", ...schema };
  const values = Object.values(schema.properties ?? {});
  if (values.length && values.every((value) => value.enum)) {
    return { type: "object", additionalProperties: { type: "string", enum: values[0].enum }, default: {} };
  }
  return schema;
}

const written = readFileSync(MANIFEST, "utf8");
const manifest = JSON.parse(written);
manifest.contributes.configuration[0].properties = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync(SCHEMA, "utf8")).properties)
    .filter(([key]) => !FOR_FILES_ONLY.has(key))
    .map(([key, schema]) => [
      `sciedit.${key}`,
      { ...simplified(schema), scope: "resource", markdownDescription: schema.description },
    ]),
);
const current = `${JSON.stringify(manifest, null, 2)}\n`;
if (!process.argv.includes("--check")) {
  writeFileSync(MANIFEST, current);
} else if (current !== written) {
  console.error("The settings in package.json differ from the server's schema. Run `npm run settings`.");
  process.exitCode = 1;
}
