// Shows the page that the address names, and keeps it live.
import { change, get } from "./api.js";
import { overviewPage } from "./overview.js";
import { rejectsPage } from "./rejects.js";
import { sensorPage } from "./sensor.js";
import { sensorsPage } from "./sensors.js";
import { trendsPage } from "./trends.js";
import { verdict } from "./verdict.js";
import { moment } from "./words.js";

const REFRESH_MS = 2000;
const OVERVIEW_TIMEOUT_MS = 8000;

/** Each takes the address's parameters and `refreshNow`, and gives `{nodes, refresh(overview), everyMs?}`. */
const PAGES = new Map(Object.entries({ sensors: sensorsPage, sensor: sensorPage, trends: trendsPage, rejects: rejectsPage }));

const [main, pulse, trouble] = ["main", "#pulse", "#trouble"].map((selector) => document.querySelector(selector));
let page;
let nextRefresh = 0;
let answeredAt;
let wake = () => {};
let wanted = false;

function show() {
  const [name, query] = location.hash.slice(2).split(/\?(.*)/);
  page = (PAGES.get(name) ?? overviewPage)(Object.fromEntries(new URLSearchParams(query)), refreshNow);
  const tab = `#/${name === "sensor" ? "sensors" : PAGES.has(name) ? name : ""}`;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === tab ? "page" : null;
  main.replaceChildren(...page.nodes);
  refreshNow();
}

function refreshNow() {
  wanted = true;
  wake();
}

function announce(tone, headline, problem) {
  pulse.className = `badge ${tone}`;
  if (pulse.textContent !== headline) pulse.textContent = headline;
  document.title = `${headline} · Sensorline`;
  trouble.textContent = problem ?? "";
  trouble.hidden = !problem;
}

async function refresh() {
  const forced = wanted;
  wanted = false;
  let overview;
  try {
    overview = await get("overview", {}, OVERVIEW_TIMEOUT_MS);
    answeredAt = Date.now();
    main.classList.remove("stale");
    if (forced || performance.now() >= nextRefresh) {
      nextRefresh = 0;
      await page.refresh(overview);
      nextRefresh = performance.now() + (page.everyMs ?? 0);
    }
    announce(...verdict(overview));
  } catch (error) {
    if (overview) return announce(...verdict(overview), error.message);
    // What was true a while ago must not pass for the present.
    main.classList.add("stale");
    announce("critical", "No contact", `${error.message}.${answeredAt ? ` This is how things stood on ${moment(answeredAt)}.` : ""}`);
  }
}

addEventListener("hashchange", show);
document.addEventListener("visibilitychange", refreshNow);
main.addEventListener("click", async ({ target }) => {
  if (!target.dataset.method) return;
  await change(target.dataset.method, "retired", { [target.name]: target.value }).catch((error) => alert(error.message));
  refreshNow();
});

show();
for (;;) {
  await refresh();
  // A tab in the background still shows the verdict in its title.
  if (!wanted) await new Promise((resolve) => setTimeout((wake = resolve), document.hidden ? 15 * REFRESH_MS : REFRESH_MS));
}
