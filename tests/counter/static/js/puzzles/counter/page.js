import { player } from "../../player/page.js";

player.addEventListener("step", () => {
  document.title = `Counted to ${player.frame.number}`;
});
