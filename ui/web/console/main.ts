// What the console runs in every document of its browser, in a world that the page cannot see.

import { type Box, Bridge, type BridgeRequest } from "../bridge";
import { assistHand, choose } from "./byhand";
import { post, type Served, serve } from "./channel";
import { loaded } from "./loading";
import { witnessFunctions } from "./witness";

function bridgeFunctions(): Record<string, Served> {
  // An address has no policy of its own. The console puts the chat's into each request.
  const bridge = new Bridge({ submitPolicy: "auto" });
  let answering: Promise<unknown> = Promise.resolve();
  return {
    ...witnessFunctions(() => answering),

    answer: ({ request }: { request: BridgeRequest }, reply) => {
      const answered = bridge.answer(request, reply);
      answering = answered.catch(() => undefined);
      return answered;
    },

    reveal: ({ target }: { target: string }, reply) => {
      // The bridge would also scroll to a label, and an element in view is best left where it is.
      const box = bridge.boxOf(target);
      const isHidden = box && (box.y < 0 || box.y + box.height > innerHeight || !(target in bridge.boxes()));
      return isHidden ? bridge.answer({ type: "page_scroll", req_id: "", target }, reply) : reply({});
    },

    look: (_, reply) =>
      bridge.answer({ type: "page_elements_request", req_id: "" }, (manifest) =>
        reply({ ...manifest, counts: bridge.counts(), title: document.title, language: document.documentElement.lang }),
      ),

    locate: async ({ targets, everyControl }: { targets: string[]; everyControl: boolean }, reply) => {
      // Reading the page in the middle of a request would slow it.
      await answering;
      const began = performance.now();
      const controls = everyControl ? bridge.boxes() : {};
      const found = targets.map((target): [string, Box | undefined] => [target, bridge.boxOf(target)]);
      reply({ controls, targets: Object.fromEntries(found), milliseconds: performance.now() - began });
    },
  };
}

assistHand();
// The top document's bridge reaches into its frames by itself.
if (window === top) {
  serve({ choose, ...bridgeFunctions() });
  void loaded().then(() => post("ready", { language: document.documentElement.lang }));
} else {
  serve({ choose });
}
