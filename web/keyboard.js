// Keys by their place, their labels in the user's layout, and typed text.

const SAME_PRESS = 200; // Milliseconds within which Esc is the one that freed the pointer, and has paused already.

export class Keyboard {
  takesAll = false; // Otherwise the browser keeps its shortcuts.
  #field = document.getElementById("typing"); // Dead keys, input methods and pasting work only in one.
  #typing = false;

  constructor(lock, report, signal) {
    const press = (event) => {
      if (event.isComposing || this.#isTheBrowsers(event)) return;
      const types = this.#typing && (event.key?.length === 1 || ["Dead", "Process", "Insert"].includes(event.key));
      const isChord = event.ctrlKey && !event.altKey && event.code !== "KeyV"; // As Ctrl+S is in the panels.
      if (!types || isChord) event.preventDefault();
      if (event.code === "Escape" && performance.now() - lock.lostAt < SAME_PRESS) return;
      report("button", event.code, true, event.repeat);
    };
    const release = (event) => {
      event.preventDefault(); // Or Alt would open the browser's menu.
      report("button", event.code, false, false);
    };
    const type = (event) => {
      if (event.isComposing || !this.#field.value) return;
      report("typed", this.#field.value);
      this.#field.value = "";
    };
    const readLayout = () =>
      navigator.keyboard?.getLayoutMap?.().then(
        (labels) => report("layout", Object.fromEntries(labels)),
        () => {}, // A page in a frame may not ask.
      );

    addEventListener("keydown", press, { signal });
    addEventListener("keyup", release, { signal });
    addEventListener("focus", readLayout, { signal });
    for (const name of ["input", "compositionend"]) this.#field.addEventListener(name, type, { signal });
    readLayout();
  }

  takeText(taking) {
    this.#typing = taking;
    if (taking) this.#field.focus();
    else this.#field.blur();
  }

  #isTheBrowsers({ code, key, ctrlKey, altKey, metaKey }) {
    const isShortcut = code === "F5" || (ctrlKey && !altKey && key !== "Control");
    return metaKey || (isShortcut && !this.takesAll); // macOS tells of no release while Command is held.
  }
}
