import { play } from "./player.ts";
import { element } from "./program.ts";

// A player with no toy in it takes a demo's name from its address, as in player.html#demo=plinko.
void play(() => {
  const toy = element("toy").textContent;
  return toy === "{}" ? JSON.stringify(Object.fromEntries(new URLSearchParams(location.hash.slice(1)))) : toy;
}).catch(() => undefined);
