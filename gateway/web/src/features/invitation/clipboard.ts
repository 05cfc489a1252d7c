/** Copying to the clipboard, which must work on plain HTTP too. */

/** Browsers keep `navigator.clipboard` from a page on plain HTTP, but let it copy a selection. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  // Outside an open sheet, nothing can be selected.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return isCopied;
}

/** Resolves to whether the text is now on the clipboard. */
export async function copy(text: string): Promise<boolean> {
  if (!navigator.clipboard) return copyBySelecting(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelecting(text),
  );
}
