// One sensor: its state, and a chart of each metric.
import { get } from "./api.js";
import { valueChart } from "./chart.js";
import { fill, h, retireButton } from "./dom.js";
import { periodPicker, query } from "./period.js";
import { stateBadges } from "./sensors.js";
import { ago, count, moment, span } from "./words.js";

const CHARTS = 12;
const POINTS = 400;
const STEPS = [1, 10, 60, 300, 900, 3600, 3 * 3600, 6 * 3600, 86_400, 7 * 86_400, 30 * 86_400];

export function sensorPage(parameters) {
  const { id = "" } = parameters;
  const picker = periodPicker("sensor", parameters, ["1 h", "24 h", "7 d", "30 d", "1 y"]);
  const heading = h("div.title");
  const notice = h("p.notice", { hidden: "" });
  const grid = h("div.charts");
  const panels = new Map();
  let sensor;
  let drawing = false;
  let nextDraw = -Infinity;

  function panel(metric) {
    if (!panels.has(metric)) {
      const latest = h("span.latest");
      const chart = valueChart(`${metric} of ${id}`);
      grid.append(h("section.card", h("div.head", h("h2", metric), latest), chart.node));
      panels.set(metric, { latest, chart });
    }
    return panels.get(metric);
  }

  async function draw(now) {
    // The usual periods end at the last reading, if they would otherwise miss it. None begins before the first.
    const last = Date.parse(sensor.lastTime);
    const [start] = picker.range(now);
    const range = picker.range(last < start || last > now ? last + 1000 : now);
    const first = Date.parse(sensor.firstTime);
    range[0] = Math.max(range[0], Math.min(first < range[1] ? first : -Infinity, range[1] - 60_000));
    const step = STEPS.find((seconds) => (range[1] - range[0]) / 1000 / seconds <= POINTS) ?? STEPS.at(-1);
    const metrics = sensor.latest.slice(0, CHARTS).map(({ metric }) => metric);
    let note;
    try {
      const { series, complete } = await get("readings", [
        ...Object.entries({ sensor: id, step: `${step}s`, ...query(range) }),
        ...metrics.map((metric) => ["metric", metric]),
      ]);
      for (const metric of metrics) {
        const found = series.find((each) => each.metric === metric);
        panel(metric).chart.draw(found ? columns(found.points, step) : "No readings in this period.", range.map((time) => time / 1000));
      }
      note = complete ? "" : "History is still catching up with the archive, so the newest readings may be missing.";
    } catch (error) {
      note = `No charts: ${error.message}. The latest values are live.`;
    }
    notice.textContent = note;
    notice.hidden = !note;
    return step;
  }

  return {
    nodes: [heading, picker.node, notice, grid],
    async refresh(overview) {
      sensor = await get("sensor", { id });
      fill(heading, h("div",
        h("h1", h("bdi", id), stateBadges(sensor)),
        h("p.soft", [
          sensor.gateway && `Gateway ${sensor.gateway}`,
          count(sensor.readings, "reading"),
          sensor.lastSeen && `heard ${ago(sensor.lastSeen, overview.time)}`,
          sensor.silentAfterSeconds && `may be quiet for ${span(sensor.silentAfterSeconds)}`,
        ].filter(Boolean).join(" · "))),
        retireButton("sensor", id, sensor.state));
      for (const { metric, value, time } of sensor.latest) {
        fill(panel(metric).latest, h("small", { title: moment(time) }, ago(time, overview.time)), h("b", value));
      }
      // Not awaited: a PC that is off must not hold up the latest values.
      if (sensor.readings && !drawing && performance.now() >= nextDraw) {
        drawing = true;
        draw(Date.parse(overview.time)).then((step) => {
          drawing = false;
          nextDraw = performance.now() + Math.min(step, 30) * 500;
        });
      }
    },
  };
}

/** The line is broken wherever the sensor missed several of its usual readings. */
function columns(points, step) {
  const times = points.map((point) => Date.parse(point.time) / 1000);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const usual = [...gaps].sort((a, b) => a - b)[gaps.length >> 1];
  const rows = points.flatMap(({ mean, min, max }, i) => [
    [times[i], mean, min, max],
    ...(gaps[i] > 4 * usual ? [[times[i] + step, null, null, null]] : []),
  ]);
  return [0, 1, 2, 3].map((column) => rows.map((row) => row[column]));
}
