// Which part of the map is in view.
/** @import { Point, Points } from "./types.js" */

const mostPixelsAUnit = 60;
const mostUnasked = 20; // the same, where the player has not chosen a zoom
const buttonsHeight = 52; // pixels at the top, where the map lies under its buttons

export class Lens {
  /** In pixels. */
  frame = { x: 1, y: 1 };
  /** These two are in map units. */
  size = { x: 1, y: 1 };
  centre = { x: 0, y: 0 };
  /** Pixels a map unit. */
  scale = 0;
  /** Once the player has chosen a zoom, it is kept. */
  chosen = false;
  /** @type {Point | null} The place under the fingers, which stays there as nearly as the edges allow. */
  held = null;

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  onMap(pixel) {
    return {
      x: this.centre.x + (pixel.x - this.frame.x / 2) / this.scale,
      y: this.centre.y + (pixel.y - this.frame.y / 2) / this.scale,
    };
  }

  /**
   * Zooms by the factor, and moves the map so that what was at one pixel is at another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const held = (this.held ??= this.onMap(from));
    this.scale *= factor;
    this.chosen ||= factor !== 1;
    this.keepInBounds();
    const now = this.onMap(to);
    this.centre = { x: this.centre.x + held.x - now.x, y: this.centre.y + held.y - now.y };
    this.keepInBounds();
  }

  /** @param {Points} points With none, it is the whole map. */
  lookAt(points) {
    const all = points.length > 0 ? points : [0, 0, this.size.x, this.size.y];
    const xs = all.filter((_, i) => i % 2 === 0);
    const ys = all.filter((_, i) => i % 2 === 1);
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const hidden = points.length > 0 ? Math.min(buttonsHeight, this.frame.y / 4) : 0;
    if (!this.chosen)
      this.scale = Math.min(mostUnasked, this.frame.x / (east - west), (this.frame.y - hidden) / (south - north));
    if (!this.chosen || points.length > 0)
      this.centre = { x: (west + east) / 2, y: (north + south - hidden / this.scale) / 2 };
    this.keepInBounds();
  }

  keepInBounds() {
    const whole = Math.min(this.frame.x / this.size.x, this.frame.y / this.size.y);
    this.scale = Math.max(whole, Math.min(this.scale, mostPixelsAUnit));
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const half = Math.min(this.frame[axis] / this.scale, this.size[axis]) / 2;
      // The north edge can be pulled out from under the buttons.
      const slack = axis === "y" && half < this.size.y / 2 ? buttonsHeight / this.scale : 0;
      this.centre[axis] = Math.max(half - slack, Math.min(this.centre[axis], this.size[axis] - half));
    }
  }
}
