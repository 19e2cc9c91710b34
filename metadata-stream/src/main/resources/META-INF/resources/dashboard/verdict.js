// Says whether all is well, and if not, what is wrong.
import { h, href } from "./dom.js";
import { ago, count, number } from "./words.js";

const ALARMS = 5;
const SENSOR_STATES = { "sensor-silent": "silent", "sensor-never": "never", "chip-fault": "" };

/** The tone and the headline. */
export function verdict({ problems, problemCounts, alarmCount, replicas, gatewayCount }) {
  const faults = problems.filter((problem) => problem.severity !== "note");
  const total = [...new Set(faults.map((fault) => fault.kind))].reduce((sum, kind) => sum + problemCounts[kind], 0);
  if (!alarmCount && !total) {
    if (!replicas) return ["plain", "Starting"];
    return gatewayCount ? ["good", "All is well"] : ["plain", "Waiting for a gateway"];
  }
  const silent = problemCounts["sensor-silent"] ?? 0;
  const parts = [alarmCount && count(alarmCount, "alarm"), total - silent && count(total - silent, "problem"), silent && count(silent, "silent sensor")];
  return [alarmCount || faults.some((fault) => fault.severity === "critical") ? "critical" : "warning", parts.filter(Boolean).join(", ")];
}

export function verdictCard(overview) {
  const [tone, headline] = verdict(overview);
  const rows = [...alarmRows(overview), ...problemRows(overview)];
  return h(`section.card.verdict.${tone}`,
    h("div.headline", h("span.sign"), h("div", h("h1", headline), h("p", summary(overview)))),
    rows.length > 0 && h("ul", rows));
}

function summary({ sensors, replicas, stages }) {
  const up = replicas?.brokers.filter((broker) => broker.up).length;
  const behind = Math.max(...stages.map((stage) => stage.lagSeconds));
  return [
    sensors.expected ? `${number(sensors.states.reporting)} of ${count(sensors.expected, "sensor")} reporting` : "No sensor is expected yet",
    replicas && (replicas.quorum ? `${up} of ${count(replicas.brokers.length, "broker")} up` : "no quorum"),
    stages.length > 0 && (behind < 10 ? "nothing behind" : "readings are waiting"),
  ].filter(Boolean).join(" · ");
}

function alarmRows({ alarms, alarmCount, time }) {
  return [
    ...alarms.slice(0, ALARMS).map((alarm) => h("li.critical",
      h("a", { href: href("sensor", { id: alarm.sensor }) },
        h("b", alarm.rule), ": ", h("bdi", alarm.metric), " of sensor ", h("bdi", alarm.sensor), " read ", h("b", alarm.value)),
      h("small", `began ${ago(alarm.since, time)}`))),
    ...(alarmCount > ALARMS ? [h("li.more", `and ${count(alarmCount - ALARMS, "more alarm")}`)] : []),
  ];
}

function problemRows({ problems, problemCounts }) {
  return Object.entries(problemCounts).flatMap(([kind, total]) => {
    const shown = problems.filter((problem) => problem.kind === kind);
    const link = (address, text) => (kind in SENSOR_STATES ? h("a", { href: address }, text) : h("span", text));
    return shown.map(({ severity, subject, text }, i) => h(`li.${severity}`,
      link(href("sensor", { id: subject }), text),
      i === shown.length - 1 && total > shown.length &&
        h("small", link(href("sensors", { state: SENSOR_STATES[kind] }), `and ${number(total - shown.length)} more`))));
  });
}
