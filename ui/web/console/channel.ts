// The line to the console. Its other end is the class World.

/** The browser puts this function into our world, and hands what it is given to the console. */
declare function drawbridgePost(json: string): void;

/** A function that the console may call. It answers through `reply`, which sends at once, even as the page leaves. */
export type Served = (argument: never, reply: (value: object) => void) => void | Promise<void>;

/** Tells the console something that it has not asked. */
export function post(event: string, value: object = {}): void {
  drawbridgePost(JSON.stringify({ event, value }));
}

export function serve(functions: Record<string, Served>): void {
  const run = async (json: string) => {
    const { id, name, argument } = JSON.parse(json) as { id: number; name: string; argument: never };
    try {
      await functions[name]?.(argument, (value) => drawbridgePost(JSON.stringify({ call: id, value })));
    } catch (error) {
      drawbridgePost(JSON.stringify({ call: id, error: String(error) }));
    }
  };
  Object.assign(globalThis, { drawbridgeCall: (json: string) => void run(json) });
}
