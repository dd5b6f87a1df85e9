// The page's side of the service worker: installing it, filling its cache, and changing version.

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;
const STALLED_MS = 60000;
const QUIET_MS = 300; // The browser asks for the icon after the page has loaded.
const SWITCH_MS = 5000;
const UPDATE_MS = 5000; // The start has the network and the processor first.
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const next = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));

function reload(state) {
  history.replaceState({ ...history.state, ...state }, "");
  location.reload();
  return new Promise(() => {});
}

// Shared memory needs the headers that our service worker adds. Return why we lack them, if we do.
export async function isolate() {
  const ours = () => workers?.controller?.scriptURL === new URL("sw.js", location).href;
  if (window.crossOriginIsolated && ours()) return null;
  if (history.state?.reloaded) return "not-here";
  try {
    const registration = await workers.register("sw.js");
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) await next(worker, "statechange");
    return worker.state === "activated" ? await reload({ reloaded: true }) : "not-whole";
  } catch (error) {
    // A browser that has service workers, and allows them, gives a TypeError if the host fails.
    return workers && error instanceof TypeError ? "not-whole" : "not-here";
  }
}

// Change to a version that has been fetched whole. Only the tab that plays may, and only now.
export async function takeUpdate() {
  const registration = await workers.getRegistration();
  if (registration?.waiting) {
    // A request that reaches the old worker as it stops would put the change off.
    if (document.readyState !== "complete") await next(window, "load");
    await after(QUIET_MS);
    registration.waiting?.postMessage("take-over");
    if (await Promise.race([next(workers, "controllerchange"), after(SWITCH_MS)])) await reload();
  }
  after(UPDATE_MS).then(() => registration?.update().catch(() => {}));
}

// Fetch whatever this version still lacks. Return whether it is whole.
export function complete(onQuarters) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    let stalled = setTimeout(resolve, STALLED_MS, false);
    port1.onmessage = ({ data }) => {
      clearTimeout(stalled);
      if (typeof data === "boolean") return resolve(data);
      stalled = setTimeout(resolve, STALLED_MS, false);
      onQuarters(Math.floor(4 * data));
    };
    workers.controller.postMessage("complete", [port2]);
  });
}
