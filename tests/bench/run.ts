// ./build.sh bench [DATA] [PART...]. docs/performance.md describes the parts.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { accuracy } from "./accuracy.ts";
import { sampleFolder } from "./common.ts";
import { live, soak } from "./live.ts";
import { methods } from "./methods.ts";
import { photos, scale } from "./scale.ts";
import { sliders } from "./sliders.ts";

const PARTS: Record<string, (data: string) => unknown> = { methods, live, photos, sliders, scale, soak, accuracy };

const words = process.argv.slice(2);
const named = words.filter((word) => word in PARTS);
const data = resolve(words.find((word) => !(word in PARTS)) ?? sampleFolder());
console.log(`${cpus().length} cores of ${cpus()[0].model}`);
for (const part of named.length > 0 ? named : ["methods", "live", "photos"]) await PARTS[part](data);
