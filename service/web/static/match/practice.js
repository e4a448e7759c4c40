import { get } from "../lib/api.js";
import { useLoad } from "../lib/hooks.js";
import { judges, staff } from "../lib/tokens.js";

/** Whether this browser may fork a match or open an export. False until that is known. */
export function useMayPractise() {
  const load = useLoad(async () => judges(staff()) || (await get("/whoami")).open_play, []);
  return load.data ?? false;
}
