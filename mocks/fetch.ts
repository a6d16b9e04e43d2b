/** A `fetch` that answers each request's JSON body with server-sent events or a response. It uses no network. */
export function mockFetch<Body, Event extends object>(
  respond: (body: Body) => Iterable<Event> | AsyncIterable<Event> | Response,
): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const signal = init?.signal ?? request.signal;
    signal.throwIfAborted();
    const events = respond((await request.json()) as Body);
    signal.throwIfAborted();
    if (events instanceof Response) return events;
    const encoder = new TextEncoder();

    async function* frames(all: Iterable<Event> | AsyncIterable<Event>): AsyncGenerator<Uint8Array, undefined> {
      for await (const event of all) {
        const name = 'type' in event ? `event: ${String(event.type)}\n` : '';
        yield encoder.encode(`${name}data: ${JSON.stringify(event)}\n\n`);
      }
    }

    const source = frames(events);
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => signal.addEventListener('abort', () => controller.error(signal.reason)),
      async pull(controller) {
        const { value } = await source.next();
        if (value) controller.enqueue(value);
        else controller.close();
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}
