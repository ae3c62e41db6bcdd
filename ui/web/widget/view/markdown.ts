import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { webAddress } from "../addresses";
import { type Words, wordsFor } from "../words";
import { type Child, element, link } from "./dom";
import { decoded } from "./entities";

/** Some texts take the tokenizer a time that grows with the square of their length. Longer ones are shown plain. */
const MAX_ANSWER = 100_000;
const MAX_PARAGRAPH = 5_000;
/** Quotes and lists inside one another. A browser cannot lay out thousands. */
const MAX_DEPTH = 16;

const EMPHASES = { strong: "strong", em: "em", del: "s" } as const;

class BoundedLexer extends Lexer {
  private depth = 0;

  override blockTokens<Found extends Token[]>(text: string, tokens?: Found, isClipped?: boolean): Found {
    this.depth += 1;
    if (this.depth > MAX_DEPTH) throw new RangeError("The text is nested too deeply.");
    const found = super.blockTokens(text, tokens, isClipped) as Found;
    this.depth -= 1;
    return found;
  }

  override inlineTokens(text: string, tokens: Token[] = []): Token[] {
    if (text.length <= MAX_PARAGRAPH) return super.inlineTokens(text, tokens);
    tokens.push({ type: "text", raw: text, text });
    return tokens;
  }
}

/** An answer's paragraphs, lists and the like. A block whose `raw` is unchanged need not be drawn again. */
export function blocksOf(markdown: string): Token[] {
  const plain = [{ type: "html", raw: markdown, text: markdown, block: true }];
  if (markdown.length > MAX_ANSWER) return plain;
  try {
    const blocks = new BoundedLexer({ gfm: true, breaks: true }).lex(markdown);
    return blocks.filter(({ type }) => type !== "space" && type !== "def");
  } catch {
    return plain;
  }
}

export function drawBlock(block: Token, words: Words): HTMLElement {
  const [node] = draw(block, words);
  return node instanceof HTMLElement ? node : element("p", {}, [block.raw]);
}

/** The words alone, to be read aloud. */
export function plainText(markdown: string): string {
  return blocksOf(markdown)
    .map((block) => drawBlock(block, wordsFor("en")).textContent)
    .join(" ");
}

function draw(anyToken: Token, words: Words): Child[] {
  const token = anyToken as MarkedToken;
  const inside = (parent: { tokens?: Token[] }) => (parent.tokens ?? []).flatMap((child) => draw(child, words));
  switch (token.type) {
    case "paragraph":
      return [element("p", {}, inside(token))];
    case "heading":
      // The levels of an answer's headings mean nothing in the outline of the site's page.
      return [element("p", { class: "heading" }, inside(token))];
    case "blockquote":
      return [element("blockquote", {}, inside(token))];
    case "list": {
      const items = token.items.map((item) => element("li", {}, inside(item)));
      return [token.ordered ? element("ol", { start: String(token.start) }, items) : element("ul", {}, items)];
    }
    case "checkbox":
      return [token.checked ? "☑ " : "☐ "];
    case "code":
      return [element("pre", { tabindex: "0" }, [element("code", {}, [token.text])])];
    case "table":
      return [drawTable(token, inside)];
    case "hr":
    case "br":
      return [element(token.type)];
    case "strong":
    case "em":
    case "del":
      return [element(EMPHASES[token.type], {}, inside(token))];
    case "codespan":
      return [element("code", {}, [token.text])];
    case "link": {
      const address = webAddress(decoded(token.href));
      return address ? [link(address, token.text ? inside(token) : [address], words)] : inside(token);
    }
    case "text":
      return token.tokens ? inside(token) : [decoded(token.text)];
    case "image":
    case "escape":
      return [token.text];
    case "html":
      if (/^<br\s*\/?>$/i.test(token.raw)) return [element("br")];
      return [token.block ? element("p", { class: "plain" }, [token.raw.trimEnd()]) : token.raw];
    default:
      return [];
  }
}

function drawTable(table: Tokens.Table, inside: (cell: Tokens.TableCell) => Child[]): HTMLElement {
  const drawCell = (cell: Tokens.TableCell) =>
    element(cell.header && cell.text ? "th" : "td", { class: cell.align ?? undefined }, inside(cell));
  const drawRow = (cells: Tokens.TableCell[]) => element("tr", {}, cells.map(drawCell));
  const parts = [element("thead", {}, [drawRow(table.header)]), element("tbody", {}, table.rows.map(drawRow))];
  return element("div", { class: "table", tabindex: "0" }, [element("table", {}, parts)]);
}
