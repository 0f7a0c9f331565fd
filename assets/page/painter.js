// Drawing the server's shapes, in map units.
/** @import { Points, Reach, Shape } from "./types.js" */

// Lettering is set at this size and scaled, since a browser rounds very small type.
const typeSize = 40;
// The dashboard's sizes are the height of a line, and a font's is a little less.
const typeToLine = 0.86;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Points} points
 */
export function trace(pen, points) {
  pen.moveTo(points[0], points[1]);
  for (let i = 2; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape[]} shapes
 */
export function paintShapes(pen, shapes) {
  Object.assign(pen, { lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  pen.font = `bold ${typeSize}px Roboto, system-ui, sans-serif`;
  for (const [kind, colour, size, points, text] of shapes) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.beginPath();
    if (kind === "label") {
      pen.save();
      pen.translate(points[0], points[1]);
      pen.scale((size * typeToLine) / typeSize, (size * typeToLine) / typeSize);
      pen.fillText(text, 0, typeSize / 20);
      pen.restore();
    } else if (kind === "stroke") {
      pen.lineWidth = size;
      trace(pen, points);
      pen.stroke();
    } else {
      if (kind === "disc") pen.arc(points[0], points[1], size, 0, 2 * Math.PI);
      else trace(pen, points);
      pen.fill();
    }
  }
}

/**
 * The patches are filled as one, or their edges would show as seams.
 * @param {CanvasRenderingContext2D} pen
 * @param {Reach} reach
 */
export function paintReach(pen, reach) {
  Object.assign(pen, { fillStyle: reach.wash, strokeStyle: reach.ink, lineWidth: 0.13 });
  pen.beginPath();
  for (const patch of reach.patches) trace(pen, patch);
  pen.fill();
  pen.beginPath();
  for (const edge of reach.edges) trace(pen, edge);
  pen.stroke();
}
