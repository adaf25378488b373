// Goes through the model's step in Chromium. Usage: node setup-model.mjs LINK SCREENSHOT_FOLDER PROVIDER_URL KEY
// The provider refuses the first test and passes the second.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const [link, folder, provider, key] = process.argv.slice(2);
const browser = await puppeteer.launch({
  executablePath: process.env.TEST_CHROMIUM ?? "/usr/bin/chromium",
  // Chromium's own sandbox does not start as root. No name resolves, so it can reach only loopback.
  args: [
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});
const page = await browser.newPage();
await page.setViewport({ width: 900, height: 760 });

/** @param {string} selector */
const press = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

/**
 * @param {string} name
 * @param {RegExp} expected
 */
async function look(name, expected) {
  assert.match((await page.$eval("main", (element) => element.textContent)) ?? "", expected);
  assert.ok(!(await page.content()).includes(key) && !page.url().includes(key), "the key is shown");
  for (const value of ["light", "dark"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.screenshot({ path: `${folder}/model-${name}-${value}.png`, fullPage: true });
  }
}

try {
  await page.goto(link);
  await look("1-start", /Continue without a model/);
  await press("[type=submit]");
  await look("2-form", /Choose a model/);
  await press("button.quiet");
  await look("3-skipped", /Without a model/);
  await press(".notice a");

  await page.click("[value=openai]");
  await page.type("[name=name]", "test");
  await page.type("[name=url]", provider);
  await page.type("[name=key]", key);
  await press("button");
  await look("4-refused", /Nothing was saved.*Incorrect API key/);
  await page.type("[name=key]", key);
  await press("button");
  await look("5-saved", /Specs are read by openai:test/);

  await press("button");
  await press("button");
  await look("6-install", /One step left[^]*openai:test/);
  await press("a.button");
  await press("button");
} finally {
  await browser.close();
}
