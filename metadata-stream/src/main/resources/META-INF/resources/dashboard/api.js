// Calls the fleet API. A failure throws, with a message for the user. If a token is wanted, the browser asks for it.

export const get = (path, parameters = {}, timeoutMs = 25_000) => call(path, parameters, { signal: AbortSignal.timeout(timeoutMs) });

export const change = (method, path, parameters) => call(path, parameters, { method });

async function call(path, parameters, options) {
  // Not relative to the whole address, since fetch refuses one that holds a password.
  const url = new URL(`api/${path}?${new URLSearchParams(parameters)}`, location.origin + location.pathname);
  let response;
  let text;
  try {
    response = await fetch(url, options);
    text = await response.text();
  } catch {
    throw new Error("metadata-stream does not answer");
  }
  // A value keeps the digits that it was written with, where the browser allows.
  const digits = (key, value, context) => (key === "value" && context?.source) || value;
  const json = response.headers.get("Content-Type")?.includes("json") && text ? JSON.parse(text, digits) : {};
  if (!response.ok) throw new Error(json.error ?? `metadata-stream answered ${response.status}`);
  return json;
}
