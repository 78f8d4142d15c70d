/** The fault that the server has found in a typed text. */

/** Selects the character that the page's report names, if it names one. @param {HTMLTextAreaElement} field */
export function pointAtFault(field) {
  const fault = document.querySelector(".fault");
  const [line, column] = ["line", "column"].map((n) => Number(fault?.getAttribute(`data-${n}`)));
  if (!line) return;
  const rows = field.value.split("\n");
  const before = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
  const characters = [...(rows[line - 1] ?? "")];
  const start = before + characters.slice(0, column - 1).join("").length;
  field.focus();
  field.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  const { scrollHeight, scrollWidth, clientHeight, clientWidth } = field;
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const left = (scrollWidth * column) / widest - clientWidth / 2;
  field.scrollTo(left, (scrollHeight * line) / rows.length - clientHeight / 2);
}
