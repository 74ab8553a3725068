// The page's judge in each browser. Playwright cannot drive a stock Firefox, so a small page asks
// the test's server for one submission after another, and posts what it finds.

import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export const build = fileURLToPath(new URL("../../build/", import.meta.url));

const page = `<!DOCTYPE html><body><script type="module">
  import { Downloads } from "./web/scripts/code/downloads.js";
  import { Judge } from "./web/scripts/code/judge.js";
  const downloads = new Downloads({});
  const judge = new Judge(downloads, await downloads.compile("judge.wasm"));
  const { signal } = new AbortController();
  for (let findings = {}; ; ) {
    const reply = await fetch("next", { method: "POST", body: JSON.stringify(findings) });
    const { submission, task, options } = await reply.json();
    findings = await (task ? judge.examine(task, signal) : judge.judge(submission, 500, signal, options))
      .catch((error) => ({ report: { verdict: String(error) } }));
    judge.server.clear();
  }
</script>`;

/** Each opens the address, and gives what closes the browser. */
export const browsers = {
  async Chromium(address) {
    const browser = await chromium.launch({
      executablePath:
        process.env.CHROMIUM ??
        execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
    });
    await (await browser.newPage()).goto(address, { waitUntil: "commit" });
    return () => browser.close();
  },

  async Firefox(address) {
    const profile = mkdtempSync(`${tmpdir()}/gauntlet-`);
    // With no way to look a name up, it can reach only the test's server.
    const settings = {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.http.response.timeout": 0,
      "datareporting.policy.dataSubmissionEnabled": false,
    };
    const lines = Object.entries(settings).map(([name, it]) => `user_pref("${name}", ${it});\n`);
    writeFileSync(`${profile}/user.js`, lines.join(""));
    const words = ["--headless", "--no-remote", "--profile", profile, address];
    const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", words, { stdio: "ignore" });
    await once(firefox, "spawn");
    return async () => {
      if (firefox.kill()) await once(firefox, "exit");
      rmSync(profile, { recursive: true, maxRetries: 10 });
    };
  },
};

export async function openJudge(browser) {
  const { server, url } = await serve(build, 0);
  const [serveFile] = server.listeners("request");
  const posts = new EventEmitter();
  server.removeAllListeners("request").on("request", async (request, response) => {
    if (request.url === "/") response.setHeader("content-type", "text/html").end(page);
    else if (request.url !== "/next") serveFile(request, response);
    else posts.emit("post", response, JSON.parse(await text(request)));
  });
  server.unref();
  const nextPost = () => once(posts, "post", { signal: AbortSignal.timeout(300_000) });
  const first = nextPost();
  const closeBrowser = await browsers[browser](url);
  let [waiting] = await first;
  return {
    /** Takes a `submission` with its `options`, or a `task` for the latest report. */
    async ask(request) {
      waiting.end(JSON.stringify(request));
      const [response, findings] = await nextPost();
      waiting = response;
      return findings;
    },
    async close() {
      await closeBrowser();
      server.close().closeAllConnections();
    },
  };
}
