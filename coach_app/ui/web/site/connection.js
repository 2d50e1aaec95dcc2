// A connection to `worker.js`, as `connection/socket.js` is to a server. Its state is "starting"
// until Python is ready, and meanwhile the first page answers what it can.
import { download } from "../dom.js";

const DOWNLOAD_MILLISECONDS = 60_000;

export class WorkerConnection {
  constructor(settings, first, notes) {
    Object.assign(this, { first, notes, state: "starting" });
    this.started = new Promise((resolve) => {
      this.onStarted = resolve;
    });
    // Python is large, and must not take the network from the first page.
    this.begin = () => {
      this.begin = () => {};
      this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => this.hear(data);
      this.worker.onerror = () => this.hear({ hasFailed: true });
      this.worker.postMessage(settings);
    };
  }

  send(message, file = null) {
    if (this.state === "open") this.worker.postMessage({ text: JSON.stringify(message), file });
    else if (this.state === "starting") this.answerEarly(message).finally(() => this.begin());
  }

  async answerEarly(message) {
    const screen = await this.first.answer(message);
    if (!screen || this.state !== "starting") return;
    this.onReceive(screen);
    await this.first.fetched();
  }

  hear({ progress, isReady, hasFailed, text, file, ...storage }) {
    if (progress) this.notes.showProgress(progress);
    if (hasFailed) this.notes.showFailure();
    if (isReady || hasFailed) {
      this.state = isReady ? "open" : "failed";
      this.onState();
    }
    if ("isSaved" in storage) this.notes.onStorage(storage);
    if (!text) return;
    const screen = JSON.parse(text);
    if (file) {
      const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
      download(address, screen.download);
      setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
      this.notes.onDownload(screen);
    }
    this.notes.onStarted();
    this.onStarted();
    this.onReceive({ ...screen, download: null });
  }
}
