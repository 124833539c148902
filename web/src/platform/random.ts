import { hex } from "./engine/assets";

export const randomId = (bytes: number) => hex(crypto.getRandomValues(new Uint8Array(bytes)));
