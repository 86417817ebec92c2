import { expose, type Remote, wrap } from 'comlink';

// A worker can die without any event. It holds a lock for as long as it lives, so its death frees that lock.

interface Served<Job> {
  readonly job: Job;
  holdLock(name: string): Promise<void>;
}

/** A worker's side: it offers one function. */
export function serve(job: (...args: never[]) => unknown): void {
  const holdLock = (name: string) =>
    new Promise<void>((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  expose({ job, holdLock });
}

/** A function that runs on a thread of its own, which is started when it is needed. */
export class Background<Job extends (...args: never[]) => unknown> {
  private thread?: { remote: Remote<Served<Job>>; ended: Promise<undefined>; end(): void };
  private readonly createWorker: () => Worker;

  constructor(createWorker: () => Worker) {
    this.createWorker = createWorker;
  }

  /** Resolves to undefined if the thread fails, dies or is stopped first. */
  async run(...args: Parameters<Job>): Promise<Awaited<ReturnType<Job>> | undefined> {
    const { remote, ended } = (this.thread ??= this.start());
    const job = remote.job as unknown as (...args: Parameters<Job>) => Promise<Awaited<ReturnType<Job>>>;
    return Promise.race([job(...args).catch(() => undefined), ended]);
  }

  stop(): void {
    this.thread?.end();
  }

  private start() {
    const worker = this.createWorker();
    const remote = wrap<Served<Job>>(worker);
    const { promise: ended, resolve } = Promise.withResolvers<undefined>();
    const end = () => {
      if (this.thread?.remote === remote) this.thread = undefined;
      worker.terminate();
      resolve(undefined);
    };
    const lock = crypto.randomUUID();
    worker.addEventListener('error', end);
    void remote.holdLock(lock).then(() => navigator.locks.request(lock, end));
    return { remote, ended, end };
  }
}
