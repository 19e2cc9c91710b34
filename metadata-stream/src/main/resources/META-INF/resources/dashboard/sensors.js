// The searchable list of sensors.
import { get } from "./api.js";
import { badge, choices, empty, fill, h, href } from "./dom.js";
import { ago, count, number } from "./words.js";

const PAGE = 50;
const VALUES = 4;

/** A value that is this much older than its sensor's newest says so. */
const DATED_MS = 3_600_000;

/** Each state's tone and name. */
export const STATES = {
  reporting: ["good", "Reporting"],
  silent: ["warning", "Silent"],
  never: ["warning", "Never reported"],
  away: ["note", "Away"],
  idle: ["plain", "Idle"],
  retired: ["plain", "Retired"],
};

export const stateBadges = (sensor) => [badge(...STATES[sensor.state]), sensor.late && badge("note", "Late")];

export function sensorRows(sensors, overview) {
  const alarmed = (sensor, metric) => overview.alarms.some((alarm) => alarm.sensor === sensor && alarm.metric === metric);
  return sensors.map((sensor) =>
    h("a.sensor", { href: href("sensor", { id: sensor.sensor }) },
      h("span.name", h("bdi", sensor.sensor), h("small", sensor.gateway)),
      h("span.values",
        sensor.latest.slice(0, VALUES).map(({ metric, value, time }) =>
          h(alarmed(sensor.sensor, metric) ? "span.alarmed" : "span", h("b", value), h("small", metric),
            Date.parse(sensor.lastTime) - Date.parse(time) > DATED_MS && h("small", ago(time, overview.time)))),
        sensor.latest.length > VALUES && h("small", `+${sensor.latest.length - VALUES}`)),
      h("span.state", h("span", stateBadges(sensor)), h("small", sensor.lastTime && ago(sensor.lastTime, overview.time)))));
}

export function sensorsPage({ q = "", state = "", skip = 0 }, refreshNow) {
  skip = Math.max(0, Math.floor(skip) || 0);
  const search = h("input", { type: "search", placeholder: "Search by sensor, gateway or metric", "aria-label": "Search", value: q });
  const filters = h("div");
  const list = h("section.card.list");
  const pager = h("div.pager");
  search.oninput = () => {
    q = search.value;
    skip = 0;
    history.replaceState(null, "", href("sensors", { q, state }));
    refreshNow();
  };
  return {
    nodes: [h("div.toolbar", search, filters), list, pager],
    async refresh(overview) {
      const { total, sensors } = await get("roster", { q, state, skip, limit: PAGE });
      const counts = { ...overview.sensors.states, late: overview.sensors.late };
      fill(filters, choices([
        ["All", href("sensors", { q }), !state],
        ...Object.keys(counts).filter((name) => counts[name] || name === state).map((name) =>
          [[STATES[name]?.[1] ?? "Late", h("small", number(counts[name]))], href("sensors", { q, state: name }), name === state]),
      ]));
      fill(list, sensors.length ? sensorRows(sensors, overview) : empty(q || state ? "No sensor matches." : "No sensor has reported yet."));
      const turn = (text, to) => h("a.button", { href: href("sensors", { q, state, skip: to }) }, text);
      fill(pager,
        h("span", total > PAGE ? `${number(skip + 1)} to ${number(skip + sensors.length)} of ` : "", count(total, "sensor")),
        skip > 0 && turn("Previous", Math.max(0, skip - PAGE)),
        skip + PAGE < total && turn("Next", skip + PAGE));
    },
  };
}
