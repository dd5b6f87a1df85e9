// What this browser keeps. Storage may be refused, as in private browsing, and play still goes on.

function kept(storage) {
  let values = {};
  try {
    values = { ...JSON.parse(window[storage].getItem("swipsheep")) };
  } catch {}
  return {
    get: (key) => values[key],
    set(key, value) {
      values[key] = value;
      try {
        const now = JSON.parse(window[storage].getItem("swipsheep"));
        window[storage].setItem("swipsheep", JSON.stringify({ ...now, [key]: value }));
      } catch {}
    },
  };
}

export const browser = kept("localStorage");
export const tab = kept("sessionStorage");

// On a home network the page is not a secure context, so there is no crypto.randomUUID.
export function tokenFor(name) {
  const key = `token ${name.toLowerCase()}`;
  if (!browser.get(key)) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(18))];
    browser.set(key, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return browser.get(key);
}
