/** Shows a piece of work that has just ended in the browser's profiler, where the benchmark reads it too. */
export function report(name: string, duration: number, detail?: { slot: string; memory: number }): void {
  const end = performance.now();
  performance.measure(name, { start: Math.max(end - duration, 0), end, detail });
  performance.clearMeasures(name);
}
