import type { Tell } from "./protocol.ts";

/** In screens. */
const SCROLLS: Record<string, number> = {
  PageDown: 0.85,
  PageUp: -0.85,
  ArrowDown: 0.1,
  ArrowUp: -0.1,
  Home: -1e4,
  End: 1e4,
};

/** The keys that belong to the whole page and not to one element. */
export function listenToKeys(tell: Tell): void {
  window.addEventListener("keydown", (event) => {
    const type = event.target instanceof HTMLInputElement ? event.target.type : "";
    const key = event.key?.toLowerCase();
    if (key === "escape") tell("key", "escape");
    if (type === "text" || event.defaultPrevented) return;
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      tell("key", key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (event.key in SCROLLS && type !== "range") {
      tell("widget", JSON.stringify({ id: "", action: "scroll", value: String(SCROLLS[event.key]) }));
    }
  });
}
