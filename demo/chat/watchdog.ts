interface Watchdog {
  signal: AbortSignal;
  reset: () => void;
  /** The same response, each piece of which resets the watchdog. */
  watch: (response: Response) => Response;
  stop: () => void;
}

/** Aborts its signal after a silence. The SDK's `timeout` would miss a server that falls silent in mid-reply. */
export function createWatchdog(ms: number): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);

  function reset(): void {
    stop();
    timer = setTimeout(() => controller.abort(), ms);
  }

  function watch(response: Response): Response {
    const listener = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, output) {
        reset();
        output.enqueue(piece);
      },
    });
    return new Response(response.body?.pipeThrough(listener), response);
  }

  return { signal: controller.signal, reset, watch, stop };
}
