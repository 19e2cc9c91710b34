// The first page: the verdict, the pipeline, the share reporting, gateways, brokers and sensors.
import { get } from "./api.js";
import { drawShares, shareChart } from "./chart.js";
import { badge, card, empty, fill, h, href, meter, retireButton } from "./dom.js";
import { STATES, sensorRows } from "./sensors.js";
import { verdictCard } from "./verdict.js";
import { bytes, count, number, percent, rate, span } from "./words.js";

const SENSORS = 6;
const GATEWAYS = 6;
const STAGES = [
  ["main-loop", "Router", "batches"],
  ["fast-loop", "Urgent lane", "batches"],
  ["archive-sink", "Archive", "records"],
  ["metadata-stream", "Fleet", "records"],
];

export function overviewPage() {
  const [top, figures, side, list] = [h("div.stack"), h("div"), h("div.stack"), h("div")];
  const chart = shareChart("The share reporting in each of the last 24 hours", 150);
  const share = card("Share reporting", h("a", { href: href("trends") }, "Trends"), figures, chart.node);
  let nextDraw = 0;
  return {
    nodes: [top, h("div.columns", h("div.stack", share, list), side)],
    async refresh(overview) {
      fill(top, verdictCard(overview), pipeline(overview));
      fill(figures, census(overview.sensors));
      fill(side, brokers(overview.replicas), gateways(overview));
      const { total, sensors } = await get("roster", { limit: SENSORS });
      fill(list, card("Sensors", total > 0 && h("a", { href: href("sensors") }, `All ${number(total)}`),
        total ? h("div.list", sensorRows(sensors, overview)) : empty("No sensor has reported yet.")));
      if (performance.now() >= nextDraw) {
        const shares = await get("share");
        drawShares(chart, shares, 24, overview.time);
        nextDraw = performance.now() + (shares.hours.length ? 30_000 : 0);
      }
    },
  };
}

function pipeline({ stages, linesPerSecond, gateways, problems }) {
  const tile = (name, tone, [value, unit], state) =>
    h("li", h("h2", name), h("p", h("b", value), h("small", unit)), h(`p.status.${tone}`, state));
  const silent = gateways.filter((gateway) => gateway.state === "silent").length;
  const reporting = gateways.filter((gateway) => gateway.state === "reporting").length;
  return h("ol.card.pipeline",
    tile("Gateways", silent ? "critical" : reporting ? "good" : "plain", rate(linesPerSecond, "lines"),
      !stages.length ? "unknown" : silent ? `${number(silent)} silent` : `${number(reporting)} reporting`),
    STAGES.map(([id, name, things]) => {
      const stage = stages.find((each) => each.stage === id);
      if (!stage) return tile(name, "plain", ["–", ""], "unknown");
      const waiting = `${number(stage.lag)} waiting`;
      const speed = rate(stage.perSecond, things);
      if (!stage.running) return tile(name, id === "archive-sink" ? "note" : "critical", speed, `off, ${waiting}`);
      if (stage.lagSeconds < 10) return tile(name, "good", speed, "up to date");
      return tile(name, problems.some((problem) => problem.subject === id) ? "warning" : "note", speed, `${waiting}, ${span(stage.lagSeconds)}`);
    }));
}

function census({ states, share, late }) {
  const entry = (state, [tone, name], total) =>
    total > 0 && h(`a.status.${tone}`, { href: href("sensors", { state }) }, h("b", number(total)), ` ${name.toLowerCase()}`);
  return h("div.census",
    h("b.big", share == null ? "–" : percent(share)),
    h("div.legend", Object.entries(STATES).map(([state, look]) => entry(state, look, states[state])), entry("late", ["note", "Late"], late)));
}

function gateways({ gateways, gatewayCount }) {
  const shown = gateways.slice(0, GATEWAYS);
  return card("Gateways", gatewayCount > shown.length && h("small", `${shown.length} of ${number(gatewayCount)}, the worst first`),
    shown.length ? shown.map(gateway) : empty("No gateway has been heard from yet."));
}

function gateway({ gateway: name, state, quietSeconds, sensors, deviceType, heartbeat, spoolFilling }) {
  const [tone, word] = state === "silent" ? ["critical", "Silent"] : STATES[state];
  const absent = state === "silent" || state === "away";
  return h("div.row",
    h("div.between", h("a.name", { href: href("sensors", { q: name }) }, h("bdi", name)), badge(tone, absent ? `${word} ${span(quietSeconds)}` : word)),
    h("div.between", h("small", `${count(sensors, "sensor")} · ${deviceType}`), (state === "silent" || state === "retired") && retireButton("gateway", name, state)),
    heartbeat && h("div.between",
      meter(spoolFilling ? "critical" : "good", heartbeat.spoolBytes / Math.max(1, heartbeat.spoolLimit), "Spool"),
      h("small", `spool ${absent ? "was " : ""}${bytes(heartbeat.spoolBytes)} of ${bytes(heartbeat.spoolLimit)}`)));
}

function brokers(replicas) {
  if (!replicas) return card("Brokers", null, empty("Asking the brokers…"));
  const { quorum, inSync, underReplicated, unwritable } = replicas;
  const look = ({ up, replicas: held, inSync: synced }) =>
    up ? [synced < held ? "warning" : "good", `${synced}/${held} in sync`] : ["critical", quorum ? "down" : "unknown"];
  return card("Brokers", quorum ? h("small", `${inSync} of ${count(inSync + underReplicated + unwritable, "partition")} whole`) : badge("critical", "No quorum"),
    replicas.brokers.length ? h("div.brokers", replicas.brokers.map((broker) => {
      const [tone, text] = look(broker);
      return h("div", h(`b.status.${tone}`, `Broker ${broker.id}`), h("small", text));
    })) : empty("None answers."));
}
