// The window on a picture. The browser scrolls it, and the canvas stays put and is drawn anew.

import { prepare } from "./paint.js";

export class Stage {
  /**
   * @param {HTMLElement} element
   * @param {(factor: number, about: number[]) => void} zoom Asked for by the wheel, or by a pinch on a touchpad.
   */
  constructor(element, zoom) {
    this.element = element;
    this.canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    /** @type {import("./draw.js").Picture | null} */
    this.picture = null;
    element.addEventListener("scroll", () => this.draw());
    element.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse" && event.target === this.canvas) this.canvas.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
      if (this.canvas.hasPointerCapture(pointerId)) element.scrollBy(-movementX, -movementY);
    });
    element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey || !this.picture || this.picture.least === this.picture.most) return;
      event.preventDefault();
      zoom(2 ** -Math.max(-0.5, Math.min(0.5, event.deltaY / 50)), [event.offsetX, event.offsetY]);
    }, { passive: false });
  }

  /** Takes no room, so that what is left for it can be measured. */
  clear() {
    this.picture = null;
    Object.assign(/** @type {HTMLElement} */ (this.canvas.parentElement).style, { width: "1px", height: "1px" });
    prepare(this.canvas, 1, 1);
  }

  /**
   * @param {import("./draw.js").Picture} picture
   * @param {number} size Of a node.
   * @param {number[]} [about] The place in the view that stays where it is; else the search is kept in sight.
   */
  show(picture, size, about) {
    const { element, canvas } = this;
    const [before, corner] = [picture.extent, [element.scrollLeft, element.scrollTop]];
    this.picture = picture;
    picture.setSize(size);
    const [width, height] = picture.extent;
    Object.assign(/** @type {HTMLElement} */ (canvas.parentElement).style, { width: `${width}px`, height: `${height}px` });
    element.style.maxHeight = `${Math.ceil(picture.room[1])}px`;
    prepare(canvas, 1, 1);
    Object.assign(picture.view, { width: Math.min(width, element.clientWidth), height: Math.min(height, element.clientHeight) });
    picture.pen = prepare(canvas, picture.view.width, picture.view.height);
    element.classList.toggle("partial", picture.view.width < width || picture.view.height < height);
    if (about) {
      const [left, top] = about.map((at, axis) => ((corner[axis] + at) * picture.extent[axis]) / before[axis] - at);
      element.scrollTo(left, top);
    } else this.follow(true);
    this.draw();
  }

  /** Brings the search's place to the middle, if it nears the edge of the view. */
  follow(always = false) {
    const { element, picture } = this;
    if (!picture || !element.classList.contains("partial")) return;
    const [[x, y], { width, height }] = [picture.middle(picture.track.focus), picture.view];
    /** @type {(at: number, corner: number, extent: number) => number} */
    const cornerFor = (at, corner, extent) => (always || Math.abs(at - corner - extent / 2) > extent * 0.35 ? at - extent / 2 : corner);
    element.scrollTo(cornerFor(x, element.scrollLeft, width), cornerFor(y, element.scrollTop, height));
  }

  draw() {
    if (!this.picture) return;
    Object.assign(this.picture.view, { left: Math.max(0, this.element.scrollLeft), top: Math.max(0, this.element.scrollTop) });
    this.picture.draw();
  }
}
