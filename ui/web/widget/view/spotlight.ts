import type { Bridge } from "../../bridge";
import { element } from "./dom";

const SHOWN_MS = 1_400;

/** Briefly outlines the page's elements that the agent has touched, without changing them. */
export class Spotlight {
  readonly node = element("div", { "aria-hidden": "true" });

  constructor(private readonly bridge: Bridge) {}

  shineOn(ids: string[]): void {
    for (const id of new Set(ids)) {
      const outline = this.node.appendChild(element("div", { class: "outline" }));
      const endsAt = performance.now() + SHOWN_MS;
      const track = () => {
        const box = performance.now() < endsAt ? this.bridge.boxOf(id) : undefined;
        if (!box) {
          outline.remove();
          return;
        }
        const { x, y, width, height } = box;
        Object.assign(outline.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
        requestAnimationFrame(track);
      };
      requestAnimationFrame(track);
    }
  }
}
