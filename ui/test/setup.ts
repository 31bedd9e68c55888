// What jsdom lacks of layout and dialogs.
import { configureGlobal } from "fast-check";
import { afterAll } from "vitest";

configureGlobal({ seed: 20240611, numRuns: 100 });

// Preact runs effects from a timer, which must not outlive the page.
afterAll(() => new Promise((resolve) => setTimeout(resolve, 100)));

globalThis.ResizeObserver = class {
  observe = () => undefined;
  unobserve = () => undefined;
  disconnect = () => undefined;
};
Element.prototype.scrollIntoView = () => undefined;
Range.prototype.getClientRects = () => document.body.getClientRects();
Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
