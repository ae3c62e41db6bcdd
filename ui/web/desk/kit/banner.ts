import { type Child, div, element, fill, iconButton, paragraph } from "./dom";
import { icon } from "./icons";
import { tr } from "./words";

/** A strip that says something, and takes no room while it has nothing to say. Screen readers read it out. */
export class Banner {
  readonly root = element("div", { role: "alert" });

  show(tone: "warning" | "error" | "accent", text: string, buttons: Child[] = []): void {
    const picture = icon(tone === "accent" ? "info" : "warning");
    fill(this.root, [div(`banner ${tone}`, [picture, paragraph("", [text]), ...buttons])]);
  }

  showClosable(tone: "warning" | "error" | "accent", text: string): void {
    this.show(tone, text, [iconButton("close", tr("Close"), () => this.hide())]);
  }

  hide(): void {
    fill(this.root, []);
  }
}
