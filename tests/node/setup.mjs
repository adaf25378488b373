// Goes through the set-up in Chromium. Usage: node setup.mjs LINK SCREENSHOT_FOLDER
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const [link, folder] = process.argv.slice(2);
const browser = await puppeteer.launch({
  executablePath: process.env.TEST_CHROMIUM ?? "/usr/bin/chromium",
  // Chromium's own sandbox does not start as root. No name resolves, so it can reach only loopback.
  args: ["--no-sandbox", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
const page = await browser.newPage();
await page.setViewport({ width: 900, height: 760 });

/** @param {string} url */
const statusOf = async (url) => (await page.goto(url))?.status();

/** @param {string} selector */
const press = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

/**
 * @param {string} name
 * @param {string} heading
 */
async function look(name, heading) {
  assert.equal(await page.$eval("h1", (element) => element.textContent), heading);
  for (const value of ["light", "dark"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.screenshot({ path: `${folder}/setup-${name}-${value}.png` });
  }
}

try {
  assert.equal(await statusOf(`${link}0`), 403);
  await look("refused", "This link does not work");
  assert.equal(await statusOf(link), 200);
  await look("choose", "Set up spec-refiner");
  await press("button");
  await look("create", "Create the App");

  const intruder = await browser.newPage();
  assert.equal((await intruder.goto(new URL("/setup/created?code=x&state=wrong", link).href))?.status(), 403);
  await intruder.close();

  await press("button");
  await press("button");
  await look("install", "One step left");
  const callback = page.url();
  await press("a.button");
  await press("button");
  assert.equal(await statusOf(link), 410);
  assert.equal(await statusOf(callback), 410);
} finally {
  await browser.close();
}
