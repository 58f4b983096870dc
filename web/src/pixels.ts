import { behindWidth } from "./protocol.ts";

let shared: CanvasRenderingContext2D | undefined;

/** A cleared canvas of this size, to read pixels back from. */
export function scratch(width: number, height: number): CanvasRenderingContext2D {
  shared ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  if (shared.canvas.width !== width || shared.canvas.height !== height) Object.assign(shared.canvas, { width, height });
  shared.clearRect(0, 0, width, height);
  return shared;
}

/** White text in any script, shaped by the browser. `request` is "HEIGHT WEIGHT TEXT". */
export function drawText(request: string): Uint8Array {
  const WIDEST = 4096;
  const [, size, weight, text = ""] = /^(\S+) (\S+) (.*)$/s.exec(request) ?? [];
  const font = `${weight} ${Number(size) / 1.21}px Inter, system-ui, sans-serif`;
  const width = Math.min(Math.ceil(Object.assign(scratch(1, 1), { font }).measureText(text).width) + 1, WIDEST);
  const height = Math.ceil(1.3 * Number(size));
  const context = Object.assign(scratch(width, height), { font, fillStyle: "white" });
  context.fillText(text, 0, Math.round(0.72 * height));
  const { data } = context.getImageData(0, 0, width, height);
  for (let i = 0; i < data.length; i += 4) data.fill(255, i, i + 3);
  return behindWidth(width, data);
}
