// Makes the site's manual from the README and docs/. Any other file or folder of the project that
// they link to gets a page too, so that no link leads off the site to nowhere.

import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import Slugger from "github-slugger";
import { Marked, Renderer } from "marked";

const project = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const isPicture = (path) => /\.(png|svg)$/.test(path);

/** Where a file of the project is in the manual. @param {string} path */
function placeOf(path) {
  const place = path.replace(/^docs\//, "");
  return isPicture(path)
    ? place
    : `${place.replace(/README\.md$/, "index").replace(/\.md$/, "")}.html`;
}

/** A folder is a list of its files, and a file that is no prose is shown as it is written.
 * @param {string} path */
function markdownOf(path) {
  if (statSync(project + path).isDirectory()) {
    const names = readdirSync(project + path).sort();
    const items = names.map((name) => `- [\`${name}\`](${posix.basename(path)}/${name})\n`);
    return `# \`${path}\`\n\n${items.join("")}`;
  }
  const text = readFileSync(project + path, "utf8");
  const isProse = /^(docs\/.*|CHANGELOG|(.*\/)?README)\.md$/.test(path);
  const fence = "~".repeat(20);
  return isProse ? text : `# \`${path}\`\n\n${fence}\n${text.trimEnd()}\n${fence}\n`;
}

/** @param {string} html */
const withoutTags = (html) => html.replace(/<[^>]*>/g, "");

/** Headings get the anchors that GitHub gives them, and what scrolls can do so by keyboard.
 * @param {string} markdown */
function render(markdown) {
  const slugger = new Slugger();
  const renderer = new Renderer();
  renderer.heading = function ({ tokens, depth }) {
    const words = this.parser.parseInline(tokens);
    const id = slugger.slug(withoutTags(words).replace(/&#?\w+;/g, ""));
    return `<h${depth} id="${id}">${words}</h${depth}>\n`;
  };
  return new Marked()
    .parse(markdown, { renderer, async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replaceAll("<th></th>", "<td></td>");
}

/** @param {string} body @param {string} top the way from the page to the top of the site */
const pageOf = (body, top) => `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${withoutTags(/<h1.*/.exec(body)?.[0] ?? "")} · Gauntlet manual</title>
<link rel="icon" href="${top}icon.svg">
<link rel="stylesheet" href="${top}page.css">
<link rel="stylesheet" href="${top}manual.css">
<nav><a href="${top}index.html">Playground</a> <a href="${top}manual/index.html#documentation">Contents</a></nav>
<main>
${body}</main>
</html>
`;

/** @param {string} site */
export function writeManual(site) {
  const docs = readdirSync(`${project}docs`, { recursive: true, encoding: "utf8" });
  const paths = new Set([
    "README.md",
    ...docs.filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
  ]);

  /** Adds the link's target to the manual. @param {string} from @param {string} link */
  function follow(from, link) {
    const named = posix.join(posix.dirname(from), link).replace(/\/$/, "");
    const path = [`${named}/README.md`, named].find((it) => existsSync(project + it));
    if (!path) return link;
    paths.add(path);
    return posix.relative(posix.dirname(placeOf(from)), placeOf(path));
  }

  // The set grows as it is walked.
  for (const path of paths) {
    const file = `${site}/manual/${placeOf(path)}`;
    mkdirSync(posix.dirname(file), { recursive: true });
    if (isPicture(path)) {
      cpSync(project + path, file);
      continue;
    }
    const body = render(markdownOf(path)).replace(/(?<= (?:href|src)=")[^"#:]+(?=["#])/g, (link) =>
      follow(path, link),
    );
    writeFileSync(file, pageOf(body, "../".repeat(placeOf(path).split("/").length)));
  }
}
