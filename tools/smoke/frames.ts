import type { Page } from "@playwright/test";

/** Records what a page receives from the game's socket. socket.io uses a WebSocket, and can fall back to HTTP polling. */
export class FrameRecorder {
  readonly #frames: Promise<string>[] = [];
  readonly #loadIndexes = new Set<number>();

  constructor(page: Page) {
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => this.#frames.push(Promise.resolve(payload.toString()))),
    );
    // The body of a poll that a navigation discards is unavailable.
    page.on("requestfinished", (request) => {
      if (!new URL(request.url()).pathname.endsWith("/socket.io/")) return;
      const body = request.response().then((response) => response?.text() ?? "");
      this.#frames.push(body.catch(() => ""));
    });
  }

  get count(): number {
    return this.#frames.length;
  }

  /** Runs `load`, and omits the frames that arrive during it from `getUpdateFrames`. */
  async recordLoad(load: () => Promise<void>): Promise<void> {
    const startIndex = this.count;
    await load();
    for (let index = startIndex; index < this.count; index += 1) this.#loadIndexes.add(index);
  }

  /** The frames without those of a reload, one of which holds every document of the world. */
  getUpdateFrames(): Promise<string[]> {
    return Promise.all(this.#frames.filter((_frame, index) => !this.#loadIndexes.has(index)));
  }

  getFrames(startIndex: number = 0): Promise<string[]> {
    return Promise.all(this.#frames.slice(startIndex));
  }
}
