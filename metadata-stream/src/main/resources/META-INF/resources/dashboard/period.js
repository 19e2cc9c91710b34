// Lets the user choose a period: one of the usual ones, or between two dates.
import { choices, h, href } from "./dom.js";

const HOURS = { "1 h": 1, "24 h": 24, "7 d": 7 * 24, "30 d": 30 * 24, "1 y": 365 * 24 };

/** `parameters` are those of the page's address. `range(end)` gives the chosen period as two times in milliseconds. */
export function periodPicker(page, parameters, offered) {
  const { from, to, period, ...others } = parameters;
  const dates = [Date.parse(`${from}T00:00`), Date.parse(`${to}T23:59:59.999`) + 1];
  const custom = dates[0] < dates[1];
  const chosen = offered.includes(period) ? period : "24 h";
  const inputs = [["From", from], ["To", to]].map(([name, value]) => h("input", { type: "date", "aria-label": name, value, required: "" }));
  const form = h("form.dates", inputs[0], "to", inputs[1], h("button", "Show"));
  form.onchange = () => (inputs[1].min = inputs[0].value);
  form.onsubmit = (event) => {
    event.preventDefault();
    location.hash = href(page, { ...others, from: inputs[0].value, to: inputs[1].value });
  };
  return {
    node: h("div.toolbar", choices(offered.map((name) => [name, href(page, { ...others, period: name }), !custom && name === chosen])), form),
    range: (end) => (custom ? [...dates] : [end - HOURS[chosen] * 3_600_000, end]),
  };
}

/** A period as the API takes it. */
export const query = ([from, to]) => ({ from: new Date(from).toISOString(), to: new Date(to).toISOString() });
