import { tmpdir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../../..");
export const site = process.env.FACESPACE_SITE ?? join(root, "build/web");

/** The fake camera opens this afresh each time that it starts. */
export const cameraFile = join(tmpdir(), `facespace-camera-${process.pid}.y4m`);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "chromium",
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${cameraFile}`,
  ],
};
