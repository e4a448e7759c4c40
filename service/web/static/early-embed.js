// Runs first in a page that other sites may frame. It swaps the browser's storage for a blank one
// in memory, so that no script after it can read or keep a token. That also lets the page work
// where a browser refuses storage to frames.
{
  class MemoryStorage {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    }

    setItem(key, value) {
      this[key] = String(value);
    }

    removeItem(key) {
      delete this[key];
    }
  }
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { value: new MemoryStorage() });
  document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";
}
