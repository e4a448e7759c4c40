import { createContext, useContext } from "../lib/html.js";

export const BoardContext = createContext();

/** A board's props, for the components inside it. */
export const useBoard = () => useContext(BoardContext);
