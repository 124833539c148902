/** Reading a QR code from the camera or from a picture. */
import decodeQR from "qr/decode.js";

const BETWEEN_FRAMES_MS = 80;
const LONGEST_SIDE = 2400;

const CAMERA_TROUBLE: Record<string, string> = {
  NotAllowedError: "The camera isn’t allowed. Allow it in this site’s settings, or choose a picture of the code.",
  NotFoundError: "This device has no camera. Choose a picture of the code.",
  NotReadableError: "Another app is using the camera. Close it, or choose a picture of the code.",
};

function codeIn(source: CanvasImageSource, size: [number, number], canvas: HTMLCanvasElement, timeLimit: number) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(...size));
  const [width, height] = [Math.round(size[0] * scale), Math.round(size[1] * scale)];
  const context = Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context || !width || !height) return undefined;
  // A code saved from a page may have no ground of its own.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, width, height);
  try {
    return decodeQR(context.getImageData(0, 0, width, height), { effort: Infinity, timeLimit });
  } catch {
    return undefined;
  }
}

export async function readPicture(file: Blob): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error("That file isn’t a picture that this browser can open.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const text = codeIn(image, [image.naturalWidth, image.naturalHeight], document.createElement("canvas"), 2000);
  if (text === undefined) throw new Error("No QR code was found in that picture. Try a closer or sharper one.");
  return text;
}

async function openCamera(): Promise<MediaStream> {
  if (!isSecureContext) {
    throw new Error("The camera needs https, and this page came over plain http. Choose a picture of the code.");
  }
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  } catch (error) {
    throw new Error(CAMERA_TROUBLE[(error as Error).name] ?? "The camera didn’t start. Choose a picture of the code.");
  }
}

/** Shows the camera and reports each new code in view, until `stop`. It rejects if there is no camera to be had. */
export async function watchCamera(video: HTMLVideoElement, stop: AbortSignal, onCode: (text: string) => void) {
  const stream = await openCamera();
  const canvas = document.createElement("canvas");
  try {
    video.srcObject = stream;
    for (let last: string | undefined; !stop.aborted; ) {
      const text = codeIn(video, [video.videoWidth, video.videoHeight], canvas, 40);
      if (text !== undefined && text !== last) onCode(text);
      last = text ?? last;
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
