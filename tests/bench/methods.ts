// Training and predicting, beside OpenCV, scikit-learn, NumPy and OpenCV.js, on each person's first five photos.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { root } from "../browser/support/launch.ts";
import { facespace, folderWith, inBrowser, median, peers, scratch, table } from "./common.ts";

interface Timing {
  train: number;
  total: number;
  correct: number;
}

const TITLES = {
  eigenfaces: "Eigenfaces",
  fisherfaces: "Fisherfaces",
  lbph: "LBPH",
  "2dpca": "2DPCA",
  "2d2pca": "(2D)²PCA",
  ipca: "IPCA",
};
type Id = keyof typeof TITLES;

function typical(runs: Timing[]): Timing {
  return {
    train: median(runs.map((run) => run.train)),
    total: median(runs.map((run) => run.total)),
    correct: runs[0].correct,
  };
}

/** The peers are timed warm, over several runs in one process. Repeated splits of the same size do that for ours. */
function natively(data: string, method: Id): Timing {
  const run = (...split: (string | number)[]) =>
    facespace("evaluate", data, "--framing", "as-is", "--method", method, ...split);
  const { correct } = run("--train-first", 5);
  const runs = Array.from({ length: 5 }, () => run("--train-random", 5, "--repeats", 20));
  return typical(runs.map(({ train_ms, test_ms }) => ({ train: train_ms, total: train_ms + test_ms, correct })));
}

/** Reads the times from the Compare view. A new seed, which this split ignores, has it run again. */
function onThePage(data: string): Promise<(method: Id) => Timing> {
  return inBrowser(async (app) => {
    await app.open();
    await app.startEmpty();
    await app.press("As is");
    await app.give("Add a folder", data);
    const runs: string[][] = [];
    for (let seed = 1; seed <= 7; seed++) {
      await app.open(`view=compare&split=first&seed=${seed}`);
      const rows = app.page.getByRole("table", { name: "Results" }).locator("tr");
      runs.push(
        ...(await rows.evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)))),
      );
    }
    return (method) =>
      typical(
        runs
          .filter((row) => row[0] === TITLES[method])
          .map((row) => ({ train: +row[5], total: +row[5] + +row[6], correct: Number.parseInt(row[3], 10) })),
      );
  });
}

/** Turk and Pentland's steps by gemm and eigen. The time depends on the size of the data alone. */
function openCvJs(faces: number, pixels: number, components: number): Promise<number> {
  const folder = folderWith("opencv", [join(import.meta.dirname, "node_modules/@opencvjs/web/lib/opencv_js.js")]);
  return inBrowser(async ({ page, url }) => {
    await page.goto(url);
    return median(
      await page.evaluate(
        async ([faces, pixels, components]) => {
          const cv = await (await import(`${location.href}opencv_js.js`)).default();
          const samples = cv.matFromArray(
            faces,
            pixels,
            cv.CV_32F,
            Array.from({ length: faces * pixels }, () => 255 * Math.random()),
          );
          return Array.from({ length: 5 }, () => {
            const [none, mean, means, centred, gram, values, vectors, basis] = Array.from(
              { length: 8 },
              () => new cv.Mat(),
            );
            const start = performance.now();
            cv.reduce(samples, mean, 0, cv.REDUCE_AVG);
            cv.repeat(mean, faces, 1, means);
            cv.subtract(samples, means, centred);
            cv.gemm(centred, centred, 1, none, 0, gram, cv.GEMM_2_T);
            cv.eigen(gram, values, vectors);
            cv.gemm(vectors.rowRange(0, components), centred, 1, none, 0, basis, 0);
            return performance.now() - start;
          });
        },
        [faces, pixels, components],
      ),
    );
  }, folder);
}

export async function methods(data: string): Promise<void> {
  const peer = peers("speed", data, "as-is", 5);
  const browser = await onThePage(data);
  const rows: (string | number)[][] = [["Work", "Ours (ms)", "Against", "Theirs (ms)", "Ratio", "Right: ours, theirs"]];
  const add = (work: string, ours: Timing, against: string, id: Id) => {
    const { ms, correct, test } = peer[id];
    // Our Fisherfaces is regularised, so it may be right more often. The others are the same method as the peer's.
    assert(
      ours.correct >= correct - 0.02 * test && (id === "fisherfaces" || ours.correct <= correct + 0.02 * test),
      `${work}: the answers differ`,
    );
    rows.push([work, ours.total, against, ms, ms / ours.total, `${ours.correct}, ${correct}`]);
  };
  for (const id of ["eigenfaces", "fisherfaces", "lbph"] as const) {
    add(`${TITLES[id]}, browser`, browser(id), "OpenCV", id);
    add(`${TITLES[id]}, native`, natively(data, id), "OpenCV", id);
  }
  for (const id of ["2dpca", "2d2pca", "ipca"] as const) add(`${TITLES[id]}, native`, natively(data, id), "NumPy", id);

  const mean = unzipSync(readFileSync(join(scratch, "faces.npz")))["mean.npy"];
  const { train } = facespace("evaluate", data, "--framing", "as-is", "--train-first", 5, "--method", "lbph");
  const js = await openCvJs(train, (mean.length - 128) / 4, peer.components);
  const [inWasm, native, scikit] = [
    browser("eigenfaces").train,
    natively(data, "eigenfaces").train,
    peer["scikit-learn"].ms,
  ];
  rows.push(["Eigenfaces training, browser", inWasm, "OpenCV.js", js, js / inWasm, ""]);
  rows.push(["Eigenfaces training, native", native, "scikit-learn", scikit, scikit / native, ""]);

  const masks = await inBrowser(
    async ({ page, url }) => {
      await page.goto(url);
      const printed = page.waitForEvent("console", (message) => message.text().startsWith("{"));
      await page.addScriptTag({ url: "mask_bench.js" });
      return JSON.parse((await printed).text());
    },
    folderWith("masks", [join(root, "build/wasm/mask_bench.js")]),
  );
  assert(masks.agreement > 0.999, "the masks differ");
  rows.push([
    "The paper's masks, browser",
    masks.ours,
    "dense covariance, full solve",
    masks.dense,
    masks.dense / masks.ours,
    "same subspace",
  ]);
  table("Methods: training and predicting unless it says otherwise", rows);
}
