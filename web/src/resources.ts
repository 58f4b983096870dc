import type { Resource } from "./protocol.ts";

/** From inside the page if it is the single file, and otherwise from beside it. */
export async function load(name: Resource): Promise<Uint8Array<ArrayBuffer>> {
  const inline = document.getElementById(name)?.textContent;
  const response = await fetch(inline ? `data:application/octet-stream;base64,${inline}` : `${FILES[name]}`);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  // These come gzipped, since many hosts compress only the kinds of file that they know.
  const body = name.endsWith(".bin") ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** Has the browser keep the whole site, so that it works offline from now on. */
export function keepOffline(): void {
  if (document.getElementById("page.wasm") || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("offline.js").catch(() => {
    // Private windows refuse. The page works as before, but only online.
  });
  // The heavy decoders wait, so that they do not hold up the user's first photo.
  setTimeout(async () => (await navigator.serviceWorker.ready).active?.postMessage("keep the rest"), 20_000);
}
