import type { Prose } from "../chat/transcript";
import type { Words } from "../words";
import { element } from "./dom";
import { icon } from "./icons";
import { blocksOf, drawBlock } from "./markdown";

/** Keeps the nodes of a streaming text up to date. Only the blocks that changed are drawn again. */
export class ProseView {
  readonly node: HTMLElement;
  private readonly body = element("div", { class: "prose", dir: "auto" });
  private drawn: string[] = [];

  constructor(
    { kind, streaming }: Prose,
    private readonly words: Words,
  ) {
    if (kind === "answer") {
      this.node = this.body;
      return;
    }
    const summary = element("summary", {}, [words.reasoning, icon("right")]);
    this.node = element("details", { open: streaming ? "" : undefined }, [summary, this.body]);
  }

  show({ text, language }: Prose): void {
    if (/^[a-z]{2,3}(-\w+)*$/i.test(language)) this.body.lang = language;
    const blocks = blocksOf(text);
    const firstChanged = blocks.findIndex((block, index) => block.raw !== this.drawn[index]);
    const unchanged = firstChanged < 0 ? blocks.length : firstChanged;
    for (const stale of [...this.body.children].slice(unchanged)) stale.remove();
    for (const block of blocks.slice(unchanged)) this.body.append(drawBlock(block, this.words));
    this.drawn = blocks.map((block) => block.raw);
  }
}
