/** Form fields. */

import { notify } from "./dialog.js";
import { el } from "./dom.js";

/** @typedef {{ value: string, label: string, note?: string, picture?: Node | null }} Segment */

// After Back or a reload, a browser would tick the inputs again without telling the page.
const UNRESTORED = { autocomplete: "off" };

let groups = 0;

/** One choice of a few, side by side, with the chosen one's note beneath. */
export class Choice {
  #note = el("p", { class: "aside" });
  #segments;
  #inputs;

  /**
   * @param {string} legend
   * @param {Segment[]} segments
   * @param {string} value
   * @param {(value: string) => void} [onChange]
   */
  constructor(legend, segments, value, onChange) {
    groups += 1;
    const name = `choice-${groups}`;
    this.#segments = segments;
    this.#inputs = segments.map(({ value }) =>
      el("input", { type: "radio", name, value, ...UNRESTORED }),
    );
    const labels = segments.map(({ label, picture }, index) =>
      el("label", {}, this.#inputs[index], picture, label),
    );
    const onchange = () => {
      this.#explain();
      onChange?.(this.value);
    };
    const row = el("div", { class: "segments" }, labels);
    this.element = el("fieldset", { onchange }, el("legend", {}, legend), row, this.#note);
    this.value = value;
  }

  get value() {
    return this.#inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value) {
    for (const input of this.#inputs) input.checked = input.value === value;
    this.#explain();
  }

  /** @param {string} value @param {boolean} offered */
  offer(value, offered) {
    for (const input of this.#inputs) if (input.value === value) input.disabled = !offered;
  }

  #explain() {
    this.#note.textContent = this.#segments.find(({ value }) => value === this.value)?.note ?? "";
  }
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function tick(label, checked, onChange) {
  const box = el("input", { type: "checkbox", checked, ...UNRESTORED });
  box.addEventListener("change", () => onChange(box.checked));
  return el("label", { class: "tick" }, box, label);
}

/** Ask the person for a text file. @param {(file: File) => void} onChosen */
export function chooseFile(onChosen) {
  const onchange = () => {
    if (!input.files?.[0]) return;
    notify(""); // whatever was said of the last file
    onChosen(input.files[0]);
  };
  const input = el("input", { id: "file-picker", type: "file", hidden: true, onchange });
  // iOS Safari loses the choice unless the input is on the page.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

/** A choice that is seldom changed, and so folds away.
 * @param {Segment[]} segments @param {string} value @param {(value: string) => void} onChange
 */
export function dropDown(segments, value, onChange) {
  const options = segments.map(({ value, label }) => el("option", { value }, label));
  /** @type {HTMLSelectElement} */
  const select = el("select", { ...UNRESTORED, onchange: () => onChange(select.value) }, options);
  select.value = value;
  return select;
}
