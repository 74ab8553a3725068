// node serve.js FOLDER [PORT]: serves plain files on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** @param {string} folder @param {number} port 0 for any that is free
 * @returns {Promise<{ server: import("node:http").Server, url: string }>} */
export function serve(folder, port) {
  const server = createServer((request, response) => {
    const path = posix
      .join("/", (request.url ?? "").replace(/\?.*/, ""))
      .replace(/\/$/, "/index.html");
    readFile(join(folder, path)).then(
      (content) =>
        response
          .writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" })
          .end(content),
      () => response.writeHead(404).end(),
    );
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port: chosen } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${chosen}/` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = ".", port = "8000"] = process.argv.slice(2);
  const { url } = await serve(folder, Number(port)).catch(() => serve(folder, 0));
  console.log(`The playground is at ${url} until you press Ctrl-C.`);
}
