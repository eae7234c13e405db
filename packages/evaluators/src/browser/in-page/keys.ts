import type { Timers } from "./timers";

/**
 * Runs in the page, and puts key events around text that comes with no key, as that of `fill` does. The key that goes
 * down has no name, like one of a phone's keyboard, so that a handler which types for itself does not type it twice.
 */
export function pressForText(timers: Timers): () => void {
  let isDown = false;
  const follow = (event: KeyboardEvent): void => {
    if (event.isTrusted) isDown = event.type === "keydown";
  };
  const press = (event: InputEvent): void => {
    if (isDown || !event.isTrusted || event.inputType !== "insertText") return;
    const [field] = event.composedPath();
    const send = (type: string, key: string, keyCode: number): unknown =>
      field?.dispatchEvent(new KeyboardEvent(type, { key, keyCode, bubbles: true, composed: true }));
    const last = [...(event.data ?? "")].at(-1) ?? "";
    send("keydown", "Unidentified", 0);
    timers.later(() => send("keyup", last, /[a-z\d ]/i.test(last) ? last.toUpperCase().charCodeAt(0) : 0));
  };
  return () => {
    addEventListener("keydown", follow, true);
    addEventListener("keyup", follow, true);
    addEventListener("beforeinput", press, true);
  };
}
