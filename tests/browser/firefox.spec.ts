// Playwright drives only its own build of Firefox, so the installed one is driven over WebDriver BiDi.
import { writeFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { expect, test } from "./support/fixture.ts";
import { photo, photosOf, type Upload, upload } from "./support/photos.ts";

test("the main job passes in Firefox", async ({ hosting }, info) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    headless: !process.env.DISPLAY,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const find = (selector: string) => page.waitForSelector(selector, { timeout: 60_000 });
    const press = async (name: string) => {
      const box = await (await find(`button::-p-text(${name})`))?.boundingBox();
      await page.mouse.click((box?.x ?? 0) + 10, (box?.y ?? 0) + 10, { delay: 60 });
    };
    const give = async (picker: string, files: Upload[]) => {
      for (const { name, buffer } of files) writeFileSync(info.outputPath(name), buffer);
      const input = await (await find(`input[aria-label="${picker}"]`))?.toElement("input");
      await input?.uploadFile(...files.map(({ name }) => info.outputPath(name)));
    };
    await page.goto(hosting.url);
    await find("::-p-text(176 of 200 unseen photos)");
    await press("People");
    await press("Start empty");
    await find("::-p-text(0 people, 0 photos)");
    await give("Add photos", photosOf(["Oak", "Elm", "Fir"]));
    await find("::-p-text(Added 12 faces)");
    await press("Recognise");
    await give("Try a photo", [upload("who.png", photo(2, 9))]);
    await find("::-p-text(This is Elm)");
    await page.screenshot({ path: `${info.outputPath("firefox")}.png` });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
