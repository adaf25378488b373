// Prints what Prettier, markdownlint and the MDX compiler find in the Markdown files of a folder.
// Usage: node linters.mjs FOLDER [--line-length]
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@mdx-js/mdx";
import { lint } from "markdownlint/sync";
import { format } from "prettier";
import remarkGfm from "remark-gfm";

const [folder, option] = process.argv.slice(2);
const config = { MD013: option === "--line-length" };

/** @param {string} text */
async function prettier(text) {
  const wanted = (await format(text, { parser: "markdown" })).split("\n");
  const lines = text.split("\n");
  const at = lines.findIndex((line, index) => line !== wanted[index]);
  return at < 0 ? [] : [`${at + 1} Prettier wants ${JSON.stringify(wanted[at])} for ${JSON.stringify(lines[at])}`];
}

/** @param {string} text */
function markdownlint(text) {
  const found = lint({ strings: { text }, config }).text;
  return found.map((it) => `${it.lineNumber} ${it.ruleNames[0]} ${it.ruleDescription}`);
}

/** @param {string} text */
function mdx(text) {
  return compile(text, { remarkPlugins: [remarkGfm] }).then(
    () => [],
    (error) => [`${error.line} MDX ${error.message}`],
  );
}

const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".md"));
if (paths.length === 0) throw new Error(`${folder} has no Markdown file`);
for (const path of paths) {
  const text = readFileSync(join(folder, path), "utf8");
  for (const fault of [...(await prettier(text)), ...markdownlint(text), ...(await mdx(text))]) {
    console.log(`${path}:${fault}`);
    process.exitCode = 1;
  }
}
