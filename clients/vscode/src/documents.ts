// The documents that the server reads.

import { languages, type TextDocument, workspace } from "vscode";

export function selector(): { language: string; scheme: string }[] {
  const chosen = workspace.getConfiguration("sciedit").get<string[]>("languages", []);
  return chosen.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
}

export function isChecked(document: TextDocument): boolean {
  return languages.match(selector(), document) > 0;
}
