// Opens real VS Code in a browser and plays scenes in it. tests/real/test_vscode.py sets the stage and runs this.
// It reads the name of a scene from each line of its input, and answers with a line of JSON: null, or the failure.
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { scenes } from "./scenes.mjs";
import { PATIENCE, Workbench } from "./workbench.mjs";

const stage = JSON.parse(process.argv[2]);
const browser = await chromium.launch({
  executablePath: stage.browser,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-sync"],
});
try {
  const context = await browser.newContext({
    viewport: { width: 1200, height: 760 },
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
  });
  await context.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${stage.address}/?folder=${stage.folder}`);
  const screenshot = (name) => page.screenshot({ path: `${stage.screenshots}/${name}.png` });

  for await (const name of createInterface({ input: process.stdin })) {
    const play = scenes.get(name)(new Workbench(page), { ...stage, screenshot });
    const failure = await play.then(() => null).catch((error) => error.stack);
    await screenshot(name);
    console.log(JSON.stringify(failure));
  }
} finally {
  await browser.close();
}
