// Charts, drawn by uPlot in the page's colours.
import { empty, h } from "./dom.js";
import { moment, number } from "./words.js";

const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(`--${name}`);
const axis = { stroke: colour("soft"), font: "12px Inter, system-ui, sans-serif", ticks: { show: false } };
// No separator of thousands, which many would read as a decimal comma.
const value = (amount) => String(Number(amount.toPrecision(6)));
const DATES = [
  [31_536_000, "{YYYY}", null, null, null, null, null, null, 1],
  [2_419_200, "{MMM}", "\n{YYYY}", null, null, null, null, null, 1],
  [86_400, "{D} {MMM}", "\n{YYYY}", null, null, null, null, null, 1],
  [60, "{HH}:{mm}", "\n{D} {MMM} {YYYY}", null, "\n{D} {MMM}", null, null, null, 1],
  [0.001, "{HH}:{mm}:{ss}", "\n{D} {MMM} {YYYY}", null, "\n{D} {MMM}", null, null, null, 1],
];

/** A place for a chart. `draw` takes uPlot's columns and the range of x, or a text that says why there are none. */
function chart(label, height, { x, y, series, bands, describe }) {
  const readout = h("p.readout");
  const node = h("div.chart", { role: "img", "aria-label": label });
  let plot;
  let range;
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  const repaint = () => plot?.redraw(false, true);
  scheme.addEventListener("change", repaint);
  const resizing = new ResizeObserver(() => {
    if (node.isConnected) return plot?.setSize({ width: node.clientWidth, height });
    plot?.destroy();
    resizing.disconnect();
    scheme.removeEventListener("change", repaint);
  });
  const options = {
    height,
    series: [{}, ...series],
    bands,
    padding: [10, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: { x: { time: !x, range: () => range }, y: { range: y?.range } },
    axes: [
      { ...axis, grid: { show: false }, space: 64, size: 40, values: DATES, ...x },
      { ...axis, grid: { stroke: colour("line"), width: 1 }, size: 54, values: (_, ticks) => ticks.map(value), ...y },
    ],
    hooks: {
      setCursor: [({ cursor, data }) => {
        const point = data.map((column) => column[cursor.idx]);
        readout.textContent = point[1] == null ? "" : describe(...point);
      }],
    },
  };
  return {
    node,
    draw(columns, shown) {
      range = shown;
      if (typeof columns === "string") {
        plot?.destroy();
        plot = undefined;
        node.replaceChildren(empty(columns));
      } else if (plot) {
        plot.setData(columns);
      } else if (node.isConnected) {
        node.replaceChildren(readout);
        plot = new uPlot({ ...options, width: node.clientWidth }, columns, node);
        resizing.observe(node);
      }
    },
  };
}

/** Columns: time, mean, min, max. */
export const valueChart = (label) => chart(label, 220, {
  series: [
    { stroke: colour("accent"), width: 2, points: { size: 4, fill: colour("accent"), filter: lonePoints } },
    { points: { show: false }, stroke: "transparent" },
    { points: { show: false }, stroke: "transparent" },
  ],
  bands: [{ series: [3, 2], fill: colour("accent-wash") }],
  describe: (time, mean, min, max) =>
    `${moment(time * 1000)} · ${value(mean)}${min === max ? "" : ` (${value(min)} to ${value(max)})`}`,
});

/** A point with no neighbour has no line to show it. */
function lonePoints({ data }) {
  return [...data[1].keys()].filter((i) => data[1][i] != null && data[1][i - 1] == null && data[1][i + 1] == null);
}

/** Columns: time or hour of the day, percentage, and the percentage again where it had dropped. */
export function shareChart(label, height, byHourOfDay) {
  const bars = (tone) => ({ fill: colour(tone), width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.8, 40], radius: 0.12 }) });
  const hour = (ofDay) => `${String(ofDay).padStart(2, "0")}:00`;
  return chart(label, height, {
    x: byHourOfDay && { incrs: [1, 2, 3, 6], values: (_, ticks) => ticks.map(hour) },
    y: { range: [0, 100], splits: [0, 50, 100], size: 46, values: (_, ticks) => ticks.map((tick) => `${tick}%`) },
    series: [bars("bar"), bars("warning-mark")],
    describe: (x, share) => `${byHourOfDay ? hour(x) : moment(x * 1000)} · ${number(share, 1)}%`,
  });
}

/** Draws the hours of an answer from /api/share, over that many hours up to a time. */
export function drawShares(into, { hours }, length, end) {
  if (!hours.length) return into.draw("No sensor reported in this period.");
  const last = Math.floor((Date.parse(end) - 1) / 3_600_000);
  const byHour = new Map(hours.map((hour) => [Date.parse(hour.time) / 3_600_000, hour]));
  const columns = [[], [], []];
  for (let at = last - length; at <= last; at++) {
    const hour = byHour.get(at);
    columns[0].push(at * 3600);
    columns[1].push(hour ? 100 * hour.share : null);
    // A stub tells an hour in which none reported from one in which none was expected.
    columns[2].push(hour?.dropped || hour?.share === 0 ? Math.max(3, 100 * hour.share) : null);
  }
  into.draw(columns, [(last - length - 0.5) * 3600, (last + 0.5) * 3600]);
}
