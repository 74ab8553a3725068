import assert from "node:assert/strict";
import { isInView, onPage, phone, press, shows } from "./browser.js";
import { isChosen, laptop } from "./coding.js";

const pageWith = (rule) => `<h1>Tallest Reed</h1>
<p>Return the largest number in <code>reeds</code>. <img src="/elsewhere.png" onerror="alert(1)"></p>
<p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> reeds = [3,8,2]
<strong>Output:</strong> 8</pre>
<p><strong>Constraints:</strong></p>
<ul>
<li><code>1 &lt;= reeds.length &lt;= 10<sup>2</sup></code></li>
<li><code>-10<sup>4</sup> &lt;= reeds[i] &lt;= 10<sup>4</sup></code></li>${rule}
</ul>`;
const solution = (start) => `var tallest = function (reeds) {
  return reeds.reduce((a, b) => Math.max(a, b), ${start});
};`;

async function importPage(page, html, accepted) {
  await press(page, "Code", "tab");
  await page.locator("#code-problem").selectOption("own");
  await page.locator("#code-language").selectOption("JavaScript");
  await page.locator("#code-page").evaluate((box, html) => {
    box.required = true; // It is then valid once the text has arrived.
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, html);
  await page.locator("#code-page:valid").waitFor();
  await page.locator("#code-attempt").fill(solution("0"));
  await page.locator("#code-accepted").fill(accepted);
  await press(page, "Make the problem file");
}

onPage(
  "a pasted page and two solutions lead to the smallest failing input",
  laptop,
  async (page) => {
    await importPage(page, pageWith(""), solution("-Infinity"));
    await shows(page, "#code-imported", "is ready");
    assert.ok(await isInView(page.locator("#code-imported p")));
    await press(page, "Run");
    await shows(page, "#code-report", /wrong-answer[^]*tallest\(\[-1\]\)/);

    await page.reload();
    await shows(page, "#code-statement", "Tallest Reed");
    assert.match(await page.locator("#code-page").inputValue(), /10\^4/);

    await page.goBack();
    await shows(page, "#code-statement", "Best stretch");
    await press(page, "Make the problem file");
    await isChosen(page, "Tallest Reed (2)");
  },
);

onPage("New problem empties the boxes, unless that would lose work", phone, async (page) => {
  await importPage(page, pageWith(""), solution("-Infinity"));
  await shows(page, "#code-imported", "is ready");
  await press(page, "New problem");
  assert.equal(await page.locator("#code-accepted").inputValue(), "");
  await page.locator("#code-page").fill("half a page");
  await press(page, "New problem");
  assert.equal(await page.locator("#code-page").inputValue(), "half a page");
});

onPage("a line that needs the person is marked, with help beside it", phone, async (page) => {
  await importPage(page, pageWith("<li>The reeds sway in harmony.</li>"), "");
  await shows(page, "#code-imported", "1 marked line");
  await shows(page, "#code-file-editor .marked", "sway in harmony");
  assert.ok(await isInView(page.locator("#code-file-editor .marked")));
  await shows(page, "#code-rules", "a is sorted");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
