// What an unfolded row shows.

import { type Child, element } from "../widget/view/dom";
import type { Finding, Picture, Row, Work } from "./data";
import { cell } from "./lists";

function percent(part: number, whole = 1): string {
  return `${(100 * part) / whole}%`;
}

function findingCard(finding: Finding): Node {
  return element("p", { class: `finding ${finding.tone}` }, [
    element("strong", {}, [finding.message]),
    cell("rule", finding.rule),
    cell("advice", finding.advice),
  ]);
}

function figure(picture: Picture): Node {
  const image = element("img", { src: `data:image/jpeg;base64,${picture.jpeg}`, alt: picture.caption });
  const outlines = (picture.outlines ?? []).map((outline) => {
    const box = cell("outline");
    box.style.left = percent(outline.x, picture.width);
    box.style.top = percent(outline.y, picture.height);
    box.style.width = percent(outline.width, picture.width);
    box.style.height = percent(outline.height, picture.height);
    return box;
  });
  return element("figure", {}, [
    element("figcaption", {}, [picture.caption]),
    element("div", {}, [image, ...outlines]),
  ]);
}

function pair(name: string, value: string): Node {
  return element("div", { class: "pair" }, [cell("name", name), cell("value", value)]);
}

function workView(work: Work): Node {
  const passages = work.passages.map((passage) =>
    element("section", { class: `passage ${passage.novelty} ${passage.is_error ? "failed" : ""}` }, [
      element("h3", {}, [passage.heading, cell("mark", passage.mark)]),
      passage.text,
    ]),
  );
  const phases = work.phases.flatMap((phase) => {
    const bar = cell(phase.kind);
    bar.style.marginLeft = percent(phase.start);
    bar.style.width = percent(phase.length);
    return [pair(phase.name, phase.duration), element("div", { class: "track" }, [bar])];
  });
  const facts = work.facts.map((fact) => pair(fact.name, fact.value));
  return element("div", { class: "work" }, [element("div", {}, passages), element("div", {}, [...phases, ...facts])]);
}

export function detailsOf(row: Row): Child[] {
  return [
    ...(row.findings ?? []).map(findingCard),
    row.work ? workView(row.work) : element("pre", {}, [row.text]),
    row.pictures && element("div", { class: "pictures" }, row.pictures.map(figure)),
  ];
}
