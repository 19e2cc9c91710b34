// Lines that could not be read: how many and why, and the latest of them.
import { get } from "./api.js";
import { card, empty, fill, h, meter } from "./dom.js";
import { periodPicker, query } from "./period.js";
import { ago, count, number, percent } from "./words.js";

export function rejectsPage(parameters) {
  const picker = periodPicker("rejects", parameters, ["24 h", "7 d", "30 d", "1 y"]);
  const body = h("div.columns.narrow-first");
  return {
    everyMs: 5000,
    nodes: [picker.node, body],
    async refresh({ time }) {
      const [gateways, latest] = await Promise.all([get("quality", query(picker.range(Date.parse(time)))), get("rejects")]);
      const faulty = gateways.filter((gateway) => gateway.rejected).sort((a, b) => b.rejected - a.rejected);
      const total = faulty.reduce((sum, gateway) => sum + gateway.rejected, 0);
      fill(body,
        card("Causes", h("small", count(total, "line")), total ? faulty.slice(0, 20).map(causes) : empty("No line was rejected in this period.")),
        card("Latest rejects", latest.length > 0 && h("small", "Nothing is lost: see sensorline replay"),
          latest.length ? latest.map((reject) => line(reject, time)) : empty("The brokers hold no rejects.")));
    },
  };
}

function causes({ name, rejected, shareParsed, causes }) {
  return h("div.row",
    h("div.between", h("bdi.name", name), h("small", `${percent(shareParsed)} parsed`)),
    causes.map((cause) => h("div.cause", h("span", cause.field), meter("warning", cause.rejected / rejected, cause.field), h("b", number(cause.rejected)))));
}

function line({ cause, text, gateway, source, received }, now) {
  return h("div.row", h("span", cause), h("code", text), h("small", h("bdi", gateway), " · ", h("bdi", source), " · ", ago(received, now)));
}
