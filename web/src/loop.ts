// Draws when something has happened, and otherwise not at all.

/** Draws, and gives the milliseconds until it wants to again, or -1 for never. */
type Frame = () => number;

export class Loop {
  private queued = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly frame: Frame) {
    const wake = (): void => this.wake();
    const types = [
      "mousemove",
      "mousedown",
      "mouseup",
      "mouseout",
      "wheel",
      "touchstart",
      "touchmove",
      "touchend",
      "touchcancel",
      "resize",
    ];
    for (const type of types) addEventListener(type, wake, { capture: true, passive: true });
    this.watchPixelRatio();
  }

  wake(): void {
    if (this.queued) return;
    this.queued = true;
    clearTimeout(this.timer);
    // A hidden tab gets no animation frames, but must still store and import.
    const request = requestAnimationFrame(() => this.run());
    this.timer = setTimeout(() => {
      cancelAnimationFrame(request);
      this.run();
    }, 500);
  }

  private run(): void {
    clearTimeout(this.timer);
    this.queued = false;
    const wait = this.frame();
    if (wait === 0) this.wake();
    else if (wait > 0 && !this.queued) this.timer = setTimeout(() => this.wake(), wait);
  }

  /** Moving to another screen changes the ratio without a resize event, which is all that SDL listens for. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      dispatchEvent(new Event("resize"));
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}
