// The box that the user types in, with its send and stop buttons.

import { t } from "./strings.js";

const MAX_MESSAGE_CHARACTERS = 2000;

export class Composer {
  #fields;

  constructor(form, { onSend, onStop }) {
    this.#fields = form.elements;
    const { message, stop } = this.#fields;
    message.placeholder = t.message;
    stop.onclick = onStop;
    message.onkeydown = (event) => {
      if (!isSendKey(event)) return;
      event.preventDefault();
      form.requestSubmit();
    };
    message.oninput = () => this.#checkLength();
    form.onsubmit = (event) => {
      event.preventDefault();
      const text = message.value.trim();
      if (!text || this.busy) return;
      message.value = "";
      onSend(text);
    };
  }

  get busy() {
    return this.#fields.send.hidden;
  }

  set busy(busy) {
    this.#fields.send.hidden = busy;
    this.#fields.stop.hidden = !busy;
    // The control that was used is about to vanish. On a touch screen, focus would raise the keyboard over the reply.
    if (busy || document.activeElement === this.#fields.stop) this.#focusUnlessTouch();
  }

  /** Puts `text` after whatever is typed already, for the user to finish. */
  add(text) {
    const { message } = this.#fields;
    const draft = message.value.trim();
    if (!draft.endsWith(text.trim())) message.value = draft ? draft + t.clauseSeparator + text : text;
    this.#checkLength();
    message.focus();
  }

  #focusUnlessTouch() {
    if (!matchMedia("(pointer: coarse)").matches) this.#fields.message.focus({ preventScroll: true });
  }

  /** Not `maxlength`, which cuts a long paste without a word. */
  #checkLength() {
    const { message } = this.#fields;
    const tooLong = [...message.value].length > MAX_MESSAGE_CHARACTERS;
    message.setCustomValidity(tooLong ? t.tooLong(MAX_MESSAGE_CHARACTERS) : "");
  }
}

/** Safari ends a composition before it sends the Enter that ended it, and marks that Enter only by key code 229. */
function isSendKey({ key, shiftKey, isComposing, keyCode }) {
  return key === "Enter" && !shiftKey && !isComposing && keyCode !== 229;
}
