/** Fetch and unpack Python's files. Unpacked copies are kept, so a return visit does neither. */

import { XzReadableStream } from "xz-decompress";
import type { Packed } from "../../web/protocol";
import { tell } from "./tell";

// Holding any amount lets a download go on while it waits its turn to be unpacked.
const reservoir = () => new TransformStream<Uint8Array>({}, undefined, { highWaterMark: Infinity });

/** One packed file, on its way or arrived. */
class Transfer {
  readonly stream = reservoir();
  /** Resolves to whether the file arrived whole. */
  readonly ended: Promise<boolean>;
  received = 0;
  progressed?: () => void;

  constructor(
    readonly file: Packed,
    afresh: boolean,
  ) {
    this.ended = this.pump(afresh).catch(() => false);
  }

  private async pump(afresh: boolean): Promise<boolean> {
    const response = await fetch(this.file.url, { cache: afresh ? "reload" : "default" });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    const writer = this.stream.writable.getWriter();
    while (response.ok) {
      const { value } = await reader.read();
      if (!value) break;
      this.received += value.length;
      this.progressed?.();
      await writer.write(value);
    }
    if (this.received !== this.file.bytes) return false;
    await writer.close();
    return true;
  }
}

export class Downloads {
  private readonly cache: Promise<Cache | undefined>;
  private readonly early = new Map<Packed, Transfer>();
  private readonly taken = new Set<Packed>();
  private unpacking: Promise<unknown> = Promise.resolve();

  constructor(
    cacheName: string,
    private readonly allowed: Promise<void>,
    private readonly afresh: boolean,
  ) {
    this.cache = (async () => caches.open(cacheName))().catch(() => undefined);
  }

  /** The files download side by side. The decoder takes one at a time, in this order. */
  async get(files: Packed[]): Promise<Response[]> {
    const kept = await Promise.all(files.map((file) => this.kept(file)));
    if (kept.includes(undefined)) await this.allowed;
    const transfers: Transfer[] = [];
    const report = () => {
      const sum = (size: (each: Transfer) => number) => transfers.reduce((n, t) => n + size(t), 0);
      tell({ downloaded: sum((each) => each.received) / sum((each) => each.file.bytes) });
    };
    const responses = files.map((file, i) => {
      if (kept[i]) return kept[i];
      const transfer = this.early.get(file) ?? new Transfer(file, this.afresh);
      this.early.delete(file);
      this.taken.add(file);
      transfers.push(Object.assign(transfer, { progressed: report }));
      return this.unpacked(transfer);
    });
    if (transfers.length) report();
    return responses;
  }

  /** Download a file that no job needs yet. The reader hears nothing of it, even if it fails. */
  async ahead(file: Packed): Promise<boolean> {
    if ((await this.has(file)) || this.taken.has(file)) return true;
    const transfer = new Transfer(file, this.afresh);
    this.early.set(file, transfer);
    const arrived = await transfer.ended;
    if (!arrived) this.early.delete(file);
    return arrived;
  }

  async has(file: Packed): Promise<boolean> {
    return Boolean(await this.kept(file));
  }

  /** Forget the files of earlier editions. */
  async keepOnly(files: Packed[]): Promise<void> {
    const cache = await this.cache;
    for (const request of (await cache?.keys()) ?? []) {
      if (!files.some((file) => file.url === request.url)) await cache?.delete(request);
    }
  }

  private async kept(file: Packed): Promise<Response | undefined> {
    return (await this.cache)?.match(file.url).catch(() => undefined);
  }

  private unpacked({ file, stream, ended }: Transfer): Response {
    const fail = () => tell({ failed: true });
    ended.then((whole) => whole || fail());
    const { readable, writable } = reservoir();
    this.unpacking = this.unpacking
      .then(() => new XzReadableStream(stream.readable).pipeTo(writable))
      .catch(fail);
    const type = file.url.endsWith(".wasm.xz") ? "application/wasm" : "text/javascript";
    const headers = { "Content-Type": type };
    const response = new Response(readable, { headers });
    // Only once it is all here: Firefox keeps whatever it has of a stream when the worker is ended.
    Promise.all([this.cache, response.clone().blob()])
      .then(([cache, whole]) => cache?.put(file.url, new Response(whole, { headers })))
      .catch(() => {});
    return response;
  }
}
