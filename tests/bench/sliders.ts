// Every slider that the sample has, moved from its default by one step and to four places along its track.
import { inBrowser, median, table } from "./common.ts";
import { type Answer, PageTimer } from "./timer.ts";

const METHODS = ["pcanet", "eigenfaces", "2dpca", "2d2pca", "ipca", "fisherfaces", "lbph", "fields"];
const PLACES = [0.25, 0.5, 0.75, 1];

/** Each view's link, and the heading that some of its sliders lie behind. */
const VIEWS = [
  ["view=eigenfaces"],
  ...["2dpca", "2d2pca", "ipca"].map((variant) => [`view=image-pca&variant=${variant}`]),
  ["view=fields", "Masks and patches"],
  ["view=fields&fields.learning=hebbian", "Masks and patches"],
  ...METHODS.map((method) => [`view=recognise&method=${method}`, "Settings"]),
  ["view=stress"],
];

export async function sliders(): Promise<void> {
  const rows: (string | number)[][] = [["View", "Slider", "Typical", "Slowest", "Slowest in full"]];
  await inBrowser(async (app) => {
    const timer = new PageTimer(app);
    for (const [link, heading] of VIEWS.filter(([link]) => link.includes(process.env.VIEW ?? ""))) {
      await app.open(link);
      if (heading && (await app.button(heading).getAttribute("aria-pressed")) === "false") await app.press(heading);
      for (const slider of await app.page.getByRole("slider").all()) {
        await app.open(link);
        const steps = (place: number) =>
          slider.evaluate(
            ({ min, max, step, value }: HTMLInputElement, place) =>
              Math.round((+min + place * (+max - +min) - +value) / +step) || -1,
            place,
          );
        const answers: Answer[] = [await timer.slide(slider, -1)];
        for (const place of PLACES) answers.push(await timer.slide(slider, await steps(place)));
        const first = answers.map((answer) => answer.first);
        const name = (await slider.getAttribute("aria-label")) ?? "";
        rows.push([link, name, median(first), Math.max(...first), Math.max(...answers.map((answer) => answer.last))]);
      }
    }
  });
  table("Sliders on the sample (ms)", rows);
}
