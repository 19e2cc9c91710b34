// The fleet over a period: the share reporting, the sensors that let it down, and how batches fared.
import { get } from "./api.js";
import { drawShares, shareChart } from "./chart.js";
import { card, choices, empty, fill, h, href } from "./dom.js";
import { periodPicker, query } from "./period.js";
import { bytes, number, percent } from "./words.js";

const NAMED = 24;
const GROUPS = { gateway: "Gateway", "device-type": "Device", firmware: "Firmware", format: "Format" };
const LISTS = { neverReported: "Never reported", wentSilent: "Went silent", alwaysLate: "Always late" };
const COLUMNS = {
  Batches: (row) => number(row.batches),
  "Mean lines": (row) => number(row.meanLines),
  "Mean size": (row) => bytes(row.meanBytes),
  Largest: (row) => bytes(row.largestBytes),
  Compression: (row) => `${number(row.compression, 1)}×`,
  "Parse time": (row) => `${number(row.meanParseMicros / 1000, 2)} ms`,
  Parsed: (row) => percent(row.shareParsed),
  "Commonest fault": (row) => row.causes[0]?.field ?? "–",
};

export function trendsPage(parameters) {
  const by = Object.hasOwn(GROUPS, parameters.by) ? parameters.by : "gateway";
  const picker = periodPicker("trends", parameters, ["24 h", "7 d", "30 d", "1 y"]);
  const hourly = shareChart("The share reporting in each hour", 190);
  const daily = shareChart("The share reporting at each hour of the day", 190, true);
  const [mean, zone, lists, batches] = [h("small"), h("small"), h("div.thirds"), h("div")];
  return {
    everyMs: 60_000,
    nodes: [picker.node, h("div.columns", card("Share reporting", mean, hourly.node), card("By hour of the day", zone, daily.node)), lists, batches],
    async refresh(overview) {
      const range = picker.range(Date.parse(overview.time));
      const period = query(range);
      const [shares, attendance, quality] = await Promise.all([
        get("share", period), get("attendance", { ...period, limit: NAMED }), get("quality", { ...period, by })]);
      mean.textContent = shares.share == null ? "" : `${percent(shares.share)} over the period`;
      zone.textContent = overview.zone;
      drawShares(hourly, shares, Math.min(20_000, Math.round((range[1] - range[0]) / 3_600_000)), period.to);
      const day = [...Array(24).keys()];
      const percentages = day.map((hour) => shares.hoursOfDay.find((each) => each.hour === hour)).map((found) => (found ? 100 * found.share : null));
      daily.draw(shares.hours.length ? [day, percentages, day.map(() => null)] : "No sensor reported in this period.", [-0.5, 23.5]);
      fill(lists, Object.entries(LISTS).map(([key, title]) => named(title, attendance[key])));
      fill(batches, card("Batches",
        choices(Object.entries(GROUPS).map(([key, name]) => [name, href("trends", { ...parameters, by: key }), key === by])),
        quality.length ? table(GROUPS[by], quality) : empty("No batches in this period.")));
    },
  };
}

function named(title, { count, sensors }) {
  return card(title, h("b", number(count)), count
    ? h("div.names", sensors.map((id) => h("a", { href: href("sensor", { id }) }, id)), count > sensors.length && h("small", `and ${number(count - sensors.length)} more`))
    : empty("None."));
}

function table(group, rows) {
  return h("div.scroll", h("table",
    h("thead", h("tr", [group, ...Object.keys(COLUMNS)].map((name) => h("th", name)))),
    h("tbody", rows.slice(0, 200).map((row) => h("tr", h("th", row.name), Object.values(COLUMNS).map((cell) => h("td", cell(row))))))));
}
