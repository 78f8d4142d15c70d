/** Disks that are lifted and put down: by dragging, by two taps, or by keys. */

import { on, onPage } from "../../dom.js";
import { distance } from "../../view/geometry.js";

const APART = 160; // From peg to peg, in the view.
const DRAG = 8; // Pixels that a pointer may slip during a click.

/**
 * @param {import("../../player/player.js").Player} player
 * @param {import("../../player/modes.js").Modes} modes
 * @param {() => boolean} isBusy whether moves have been sent that the pegs do not show yet
 */
export function bindLifting(player, modes, isBusy) {
  let from = ""; // The peg that a disk was last lifted from.
  /**
   * While the pointer is down: where it went down, on which disk if that lies under another, and
   * whether the lifted disk was in the hand before.
   * @type {{at: Point, buried: number, again: boolean} | undefined}
   */
  let grip;

  const pegs = () => player.stage.views.get("pegs");

  /** @param {string} peg */
  const topDisk = (peg) => (player.frame.state ?? "").indexOf(peg) + 1;

  /** The peg whose top disk is in the hand, if any is. */
  const lifted = () => (modes.current?.name === "lifting" ? from : "");

  /** Lifts a peg's top disk, or puts it back. @param {string} peg */
  function lift(peg) {
    from = peg;
    modes.toggle({
      name: "lifting",
      button: `button[data-peg=${peg}]`,
      prompt: () => `Disk ${topDisk(peg)} is lifted from ${peg}. Choose the peg to put it on.`,
      endsOn: ["move", "puzzle"],
      draw: () => hold(["ABC".indexOf(peg) * APART, pegs()?.drawing.ceiling ?? 0]),
      erase: () => player.stage.paint({ ...player.frame, via: undefined }),
    });
  }

  /** @param {Point} [point] */
  const hold = (point) => point && pegs()?.tokens.hold(`d${topDisk(from)}`, point);

  /** The server knows the rules, so it is asked even about a peg that looks empty. @param {string} peg */
  function choose(peg) {
    player.pause();
    if (lifted() ? lifted() === peg : topDisk(peg) || isBusy()) lift(peg);
    else player.move((lifted() || peg) + peg);
  }

  /** The disk that is drawn under the pointer, or 0. @param {PointerEvent} event */
  function diskAt({ clientX: x, clientY: y }) {
    const disks = [...(pegs()?.svg.querySelectorAll(".disk") ?? [])];
    const boxes = disks.map((disk) => disk.getBoundingClientRect());
    return boxes.findIndex((b) => b.left <= x && x <= b.right && b.top <= y && y <= b.bottom) + 1;
  }

  /** Where in the view a disk is dragged to, if one is. @param {PointerEvent} event */
  function dragged(event) {
    const far = grip && lifted() && distance(grip.at, [event.clientX, event.clientY]) >= DRAG;
    return far ? pegs()?.camera.pointAt(event) : undefined;
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (!grip) return;
    event.preventDefault(); // So that the view does not pan.
    const point = dragged(event);
    if (!point || !grip.buried) return hold(point);
    modes.cancel();
    player.stage.say(
      `Disk ${grip.buried} lies under another. Only the top disk of a peg can move.`,
    );
  }

  on(
    "pointerdown",
    ".view [data-peg]",
    ({ dataset }, event) => {
      if (event.button) return;
      // A disk in the air reaches over the next peg, but belongs to its own.
      const disk = isBusy() ? 0 : diskAt(event);
      const peg = (!lifted() && player.frame.state?.[disk - 1]) || dataset.peg || "";
      const [again, buried] = [lifted() === peg, disk > topDisk(peg) ? disk : 0];
      if (!again) choose(peg);
      grip = lifted() ? { at: [event.clientX, event.clientY], buried, again } : undefined;
    },
    player.root,
  );
  onPage(player.root, "pointermove", drag, true);
  onPage(player.root, "pointerup", (event) => {
    const [point, again] = [dragged(event), grip?.again];
    grip = undefined;
    if (point) choose("ABC"[Math.round(point[0] / APART)] ?? from);
    else if (again && lifted()) choose(from);
  });
  onPage(player.root, "pointercancel", () => {
    if (grip) modes.cancel();
    grip = undefined;
  });
  // A click without a pointer comes from the keyboard.
  on(
    "click",
    "[data-peg]",
    (peg, event) => {
      if (peg instanceof HTMLButtonElement || !event.detail) choose(peg.dataset.peg ?? "");
    },
    player.root,
  );

  // A hand that is quicker than the server keeps its disk.
  player.addEventListener("painted", () => {
    if (lifted()) topDisk(from) || isBusy() ? modes.show() : modes.leave();
  });
  player.addEventListener("painted", describePegs);
  player.addEventListener("puzzle", describePegs);
  describePegs();

  /** Tells screen readers what lies on each peg, and what should. */
  function describePegs() {
    for (const peg of player.root.querySelectorAll("[data-peg]")) {
      const [now, goal] = [player.frame.state, player.frame.goal].map((state) => {
        const disks = [...`${state}`].flatMap((at, n) =>
          at === peg.getAttribute("data-peg") ? n + 1 : [],
        );
        return disks.length ? `disk ${disks.join(", ")}` : "no disk";
      });
      peg.setAttribute("aria-description", `Has ${now}. Goal: ${goal}.`);
    }
  }
}
