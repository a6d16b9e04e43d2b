/** A `fetch` that answers each request's JSON body with server-sent events, and never touches the network. */
export function mockFetch<Body, Event extends object>(
  respond: (body: Body) => Iterable<Event> | AsyncIterable<Event>,
): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const events = respond((await request.json()) as Body);
    init?.signal?.throwIfAborted();
    const encoder = new TextEncoder();

    async function* frames(): AsyncGenerator<Uint8Array, undefined> {
      for await (const event of events) {
        const name = 'type' in event ? `event: ${String(event.type)}\n` : '';
        yield encoder.encode(`${name}data: ${JSON.stringify(event)}\n\n`);
      }
    }

    const source = frames();
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => init?.signal?.addEventListener('abort', () => controller.error(init.signal?.reason)),
      async pull(controller) {
        const { value } = await source.next();
        if (value) controller.enqueue(value);
        else controller.close();
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}
