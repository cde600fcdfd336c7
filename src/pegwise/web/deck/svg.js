// The few drawing tools that every part of the deck shares.

export const WIDTH = 100;
export const HEIGHT = 140;

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {SVGElement[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} transform
 * @param {SVGElement[]} children
 */
export function moved(transform, ...children) {
  return element("g", { transform }, ...children);
}

/**
 * A drawing, and the same upside down at the card's other end.
 * @param {SVGElement[]} parts
 */
export function bothEnds(...parts) {
  const turned = moved(`rotate(180 ${WIDTH / 2} ${HEIGHT / 2})`, ...parts.map(copy));
  return element("g", {}, ...parts, turned);
}

/**
 * A drawing, and its reflection in the line x = 0.
 * @param {SVGElement[]} parts
 */
export function bothSides(...parts) {
  return element("g", {}, ...parts, moved("scale(-1 1)", ...parts.map(copy)));
}

/**
 * @template {SVGElement} Drawing
 * @param {Drawing} drawing
 */
export function copy(drawing) {
  return /** @type {Drawing} */ (drawing.cloneNode(true));
}
