import { language, t } from "../ui/words";
import { unpacked } from "../work/packed";
import type { Reply, Request } from "./instance";
import { parseReworded, reworded } from "./rewording";
import InlineWorker from "./worker?worker&inline";

/** The user, or a newer request, stopped this one. */
export class Stopped extends Error {}

export interface Complaint {
  code: string;
  message: string;
  /** This is the message without its place. */
  cause: string;
  /** This is the text at fault, with a caret under the place. */
  excerpt?: string;
  source?: string;
}

/** There is no answer: the input is wrong, or the work reached a limit. */
export class Refusal extends Error {
  constructor(
    readonly complaint: Complaint,
    /** This is all that the command line would print. */
    readonly transcript = complaint.message,
  ) {
    // The message opens with its place, which means nothing on the page if it is an option.
    super(complaint.source?.startsWith("--") ? complaint.cause : complaint.message);
  }

  static of(message: string, code = "bad_input"): Refusal {
    return new Refusal({ code, message, cause: message });
  }

  get isLimit(): boolean {
    return !["bad_input", "compile_error", "internal_error"].includes(this.complaint.code);
  }
}

interface Job {
  request: Request;
  resolve(reply: Reply): void;
  reject(reason: Error): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

function compiledEngine(): Promise<WebAssembly.Module> {
  return (compiled ??= WebAssembly.compileStreaming(unpacked("engine", "application/wasm")));
}

/** Runs requests in order on a thread of the engine. To stop one, the thread is replaced. */
export class EngineWorker {
  private thread: Promise<Worker> | undefined;
  private jobs: Job[] = [];
  private last: Promise<unknown> = Promise.resolve();

  /** The end of `lifetime` stops it. */
  constructor(lifetime?: AbortSignal) {
    lifetime?.addEventListener("abort", () => this.stop());
  }

  /** Runs the command exactly as the binary would. */
  run(request: Request): Promise<Reply> {
    const reply = new Promise<Reply>((resolve, reject) => this.start({ request, resolve, reject }));
    this.last = reply.catch(() => undefined);
    return reply;
  }

  /** Runs the command in the page's language, with no time limit. Throws a `Refusal` if the command fails. */
  async attempt(request: Request, options = ["--page"]): Promise<Reply> {
    const reply = await this.run({
      ...request,
      args: ["--lang", language(), "--timeout", "0", ...options, ...request.args],
    });
    reply.stderr = reworded(reply.stderr);
    if (reply.stdout.startsWith('{"error":')) {
      throw new Refusal((parseReworded(reply.stdout) as { error: Complaint }).error, reply.stderr);
    }
    if (reply.exit !== 0 && reply.stdout === "") {
      throw Refusal.of(reply.stderr);
    }
    return reply;
  }

  async ask<Answer>(request: Request): Promise<Answer> {
    return parseReworded((await this.attempt(request)).stdout) as Answer;
  }

  /** Makes way for a new request. What is running gets a moment to end, which costs less than a new thread. */
  async clear(): Promise<void> {
    const running = this.jobs.at(-1);
    await Promise.race([this.last, new Promise((resolve) => setTimeout(resolve, 250))]);
    if (running && this.jobs.at(-1) === running) {
      this.stop();
    }
  }

  stop(): void {
    for (const job of this.discard()) {
      job.reject(new Stopped());
    }
  }

  private discard(): Job[] {
    this.thread?.then((worker) => worker.terminate()).catch(() => undefined);
    this.thread = undefined;
    return this.jobs.splice(0);
  }

  private start(job: Job): void {
    this.jobs.push(job);
    const worker: Promise<Worker> = (this.thread ??= compiledEngine().then((module) => {
      const started = new InlineWorker();
      started.onmessage = ({ data }: MessageEvent<Reply | null>) => this.receive(worker, data);
      started.onerror = () => this.receive(worker, null);
      started.postMessage(module);
      return started;
    }));
    worker
      .then((ready) => ready.postMessage(job.request))
      .catch(() => job.reject(Refusal.of(t("no_engine"), "unsupported")));
  }

  private receive(from: Promise<Worker>, reply: Reply | null): void {
    if (from !== this.thread) {
      return;
    }
    if (reply) {
      this.jobs.shift()?.resolve(reply);
      return;
    }
    const [broken, ...waiting] = this.discard();
    broken?.reject(Refusal.of(t("engine_broke"), "memory_limit"));
    waiting.forEach((job) => this.start(job));
  }
}

/** This worker runs what takes an instant and must never wait behind long work: reading code, worlds and mazes. */
export const quickWorker = new EngineWorker();
