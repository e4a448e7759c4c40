import { createContext, useContext } from "../lib/html.js";

/** What the table of a seat tells its board: `{reasonsFor, moment, hinted}`. Other boards have none. */
export const HelpContext = createContext({});

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether one of these listed entries is the move that a hint suggests. */
export function useIsHinted(entries) {
  const { hinted } = useContext(HelpContext);
  return Boolean(hinted) && entries.some(({ action }) => isSame(action, hinted));
}
