import { element } from "../widget/view/dom";
import { head, type Row, rows } from "./data";
import { detailsOf } from "./details";
import { cell, folder, pagedList } from "./lists";

/** A report with no more lines than this opens with all of them listed. */
const smallReport = 400;
const arrows = { client: "→", server: "←", agent: "◆" };

/** One row, or a run of streamed frames. */
type Line = [Row, ...Row[]];

function linesOf(someRows: Row[]): Line[] {
  const lines: Line[] = [];
  const runs = new Map<number | undefined, Line>();
  for (const row of someRows) {
    const run = row.run && runs.get(row.run);
    if (run) {
      run.push(row);
    } else {
      const line: Line = [row];
      lines.push(line);
      runs.set(row.run, line);
    }
  }
  return lines;
}

function cellsOf(row: Row, type: string, summary: string): Node[] {
  return [
    cell("number", row.number),
    cell("time", row.time),
    cell("connection", row.connection),
    cell(`from ${row.from ?? ""}`, row.from && arrows[row.from]),
    cell("type", type),
    cell("summary", summary),
    cell("latency", row.latency),
  ];
}

function drawRow(row: Row): Node {
  const summary = row.findings?.[0]?.message ?? row.summary;
  return folder(`row ${row.tone ?? ""}`, cellsOf(row, row.type, summary), () => detailsOf(row));
}

function drawLine(line: Line): Node {
  if (line.length === 1) return drawRow(line[0]);
  const text = line.map((row) => row.summary).join("");
  const cells = cellsOf(line[0], `${line[0].type} × ${line.length}`, text.slice(0, 300));
  return folder("row", cells, () => [element("p", {}, [text]), pagedList(line, drawRow)]);
}

function drawTurns(): Node {
  const rowsOfGroup = head.groups.map((): Row[] => []);
  for (const row of rows) rowsOfGroup[row.group]?.push(row);
  const turns = head.groups
    .map((group, index) => ({ group, lines: linesOf(rowsOfGroup[index] ?? []) }))
    .filter((turn) => turn.lines.length > 0);
  const isSmall = turns.reduce((sum, turn) => sum + turn.lines.length, 0) <= smallReport;
  return pagedList(turns, ({ group, lines }) => {
    const title = [cell("title", group.title), cell("summary", group.asked)];
    return folder(`turn ${group.is_broken ? "error" : ""}`, title, () => [pagedList(lines, drawLine)], isSmall);
  });
}

function drawOverview(): HTMLElement {
  const flagged = rows.filter((row) => row.findings);
  return element("div", {}, [
    flagged.length > 0 && element("h2", {}, [head.labels.findings]),
    flagged.length > 0 && element("div", { class: "box" }, [pagedList(flagged, drawRow)]),
    element("h2", {}, [head.labels.turns]),
    drawTurns(),
  ]);
}

function drawMatches(wanted: string): Node {
  const textOf = (row: Row) => row.work?.passages.map((passage) => passage.text).join("\n") ?? row.text;
  const matches = rows.filter((row) => `${row.type} ${row.summary} ${textOf(row)}`.toLowerCase().includes(wanted));
  if (matches.length === 0) return element("p", {}, [head.labels.nothing_found]);
  return element("div", { class: "box" }, [pagedList(linesOf(matches), drawLine)]);
}

const overview = drawOverview();
const content = element("main", {}, [overview]);
const search = element("input", { type: "search", placeholder: head.labels.search, "aria-label": head.labels.search });
search.addEventListener("input", () => {
  const wanted = search.value.trim().toLowerCase();
  content.replaceChildren(wanted ? drawMatches(wanted) : overview);
});
const heading = element("div", {}, [element("h1", {}, [head.title]), element("p", {}, [head.about])]);
document.body.append(element("header", {}, [heading, search]), content);
