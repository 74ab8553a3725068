// Makes the site's service worker, which lists every other file. It is the last step of a build.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const script = "service-worker.js";

/** @param {Buffer | string} content */
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} site */
export function sealRelease(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => path !== script && statSync(join(site, path)).isFile())
    .sort();
  const hashes = Object.fromEntries(
    paths.map((path) => [path, hashOf(readFileSync(join(site, path)))]),
  );
  const release = JSON.stringify({ name: hashOf(JSON.stringify(hashes)), hashes });
  const source = readFileSync(new URL(script, import.meta.url), "utf8");
  writeFileSync(join(site, script), `const RELEASE = ${release};\n${source}`);
}
