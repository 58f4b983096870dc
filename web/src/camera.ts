import { scratch } from "./pixels.ts";
import type { Tell } from "./protocol.ts";

import { report } from "./timing.ts";

const LONGEST_SIDE = 640;
const PROBLEMS: Record<string, string> = {
  NotAllowedError: "The camera is blocked. Allow it in the browser's settings for this site.",
  NotFoundError: "No camera was found.",
  NotReadableError: "The camera is in use by another program.",
};

type Pixels = [description: string, bytes: Uint8Array];

/** A frame in the camera's own format, if that is a usual one. Having the browser convert it takes longer than naming it. */
async function copied(video: HTMLVideoElement): Promise<Pixels | undefined> {
  const frame = new VideoFrame(video);
  try {
    const { width = 0, height = 0 } = frame.visibleRect ?? {};
    const { rotation, flip } = frame as { rotation?: number; flip?: boolean };
    const turned = width !== video.videoWidth || rotation || flip;
    if (turned || Math.max(width, height) > LONGEST_SIDE || (frame.format !== "I420" && frame.format !== "NV12"))
      return undefined;
    const planes = new Uint8Array(frame.allocationSize());
    await frame.copyTo(planes);
    return [`${width} ${height} ${frame.format} ${frame.colorSpace.fullRange ? "full" : "limited"}`, planes];
  } finally {
    frame.close();
  }
}

function drawn(video: HTMLVideoElement): Pixels {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width = 1, height = 1] = [video.videoWidth, video.videoHeight].map((side) => Math.ceil(side * scale) || 1);
  const context = scratch(width, height);
  context.drawImage(video, 0, 0, width, height);
  return [`${width} ${height} RGBA full`, new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)];
}

export class Camera {
  private stream: MediaStream | undefined;
  /** Counts starts and stops, so that a permission that is granted late starts nothing. */
  private turn = 0;

  constructor(private readonly tell: Tell) {}

  async start(): Promise<void> {
    this.stop();
    const turn = this.turn;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "user", width: 640, height: 480 },
      });
      this.stream = stream;
      if (turn !== this.turn) {
        for (const track of stream.getTracks()) track.stop();
        return;
      }
      for (const track of stream.getTracks())
        track.onended = (): void => this.tell("camera", "The camera was disconnected.");
      const video = Object.assign(document.createElement("video"), {
        srcObject: stream,
        muted: true,
        playsInline: true,
      });
      await video.play();
      this.tell("camera");
      this.watch(video, turn);
    } catch (error) {
      const unavailable = isSecureContext
        ? "The camera is not available."
        : "Browsers allow the camera only on https pages.";
      if (turn === this.turn) this.tell("camera", PROBLEMS[(error as Error).name] ?? unavailable);
    }
  }

  stop(): void {
    this.turn++;
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.stream = undefined;
  }

  private watch(video: HTMLVideoElement, turn: number): void {
    video.requestVideoFrameCallback(async () => {
      const start = performance.now();
      const [description, pixels] = (await copied(video).catch(() => undefined)) ?? drawn(video);
      if (turn !== this.turn) return;
      this.tell("frame", description, pixels);
      report("grab", performance.now() - start);
      this.watch(video, turn);
    });
  }
}
