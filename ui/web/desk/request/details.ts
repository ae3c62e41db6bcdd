// The parts of an opened request that are only read.

import type { Happening, RequestView } from "../api/views";
import { type Child, div, element, paragraph, revealed, scroller, span, status } from "../kit/dom";
import { moment } from "../kit/time";
import { tr, withValues } from "../kit/words";

export function heading(view: RequestView): Child[] {
  const [before, after] = tr("%1 left", "\n").split("\n");
  const timer = element("div", { class: "timer", role: "timer" }, [
    paragraph("", [before, span("countdown"), after]),
    span("time-bar"),
  ]);
  const title = element("h1", { tabindex: "-1" }, [element("bdi", {}, [view.row.title])]);
  return [div("titles", [paragraph("asking", [view.asking]), title]), view.waiting && timer];
}

export function explanations(view: RequestView): Child[] {
  const all = [...view.explanations];
  if (view.waiting) {
    const text = withValues(view.waiting.if_nobody_decides, moment(view.row.expires_at, "seconds"));
    all.push({ heading: { icon: "clock", tone: "quiet", words: tr("If nobody decides") }, text: [text] });
  }
  return all.map((each) => explanation(each));
}

export function explanation({ heading: words, text }: RequestView["explanations"][number]): HTMLElement {
  return element("section", { class: `explanation ${words.tone}` }, [
    element("h2", {}, [status(words)]),
    paragraph("", [revealed(text)]),
  ]);
}

export function happening({ what, text, time }: Happening): HTMLElement {
  const head = div("line", [status(what), span("when", [moment(time)])]);
  return div("happening", [head, text && paragraph("", [revealed(text)])]);
}

export function happenings(all: Happening[]): Child[] {
  return all.length > 0 ? [element("h2", {}, [tr("What the team did")]), ...all.map(happening)] : [];
}

export function smallPrint({ tool, row }: RequestView): Child[] {
  const fact = (label: string, value: Child) => span("", [label, " ", value]);
  return [
    fact(tr("Tool"), element("code", {}, [tool])),
    fact(tr("Request"), element("code", {}, [row.key])),
    fact(tr("Asked at"), moment(row.asked_at, "seconds")),
  ];
}

export function unreadNotice({ unread, unread_heading: words }: RequestView): Child[] {
  if (unread.length === 0) return [];
  const lines = unread.map(({ text = [], time }) => paragraph("", [span("when", [moment(time)]), revealed(text)]));
  return [
    div("unread", [
      status({ icon: "chat", tone: "warning", words }),
      scroller("", tr("New messages from the visitor"), lines),
    ]),
  ];
}
