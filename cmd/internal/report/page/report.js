"use strict";
// The evidence view. Listeners are on the document, so that they also serve
// reports that the server's page adds later.

// Shows the evidence for a line. Where that stands under the line, toggle closes it again.
function choose(line, toggle) {
  const lines = line.parentElement;
  const beside = getComputedStyle(lines).display === "grid";
  const open = beside || !toggle || line.ariaExpanded !== "true";
  const top = line.getBoundingClientRect().top;
  for (const other of lines.querySelectorAll(".line")) other.ariaExpanded = String(open && other === line);
  // Evidence beside the lines starts no higher than the window, however far they have been scrolled.
  const margin = 16;
  lines.style.setProperty("--drop", `${Math.max(0, margin - lines.getBoundingClientRect().top)}px`);
  // Evidence that closes above the sentence must not carry it away.
  scrollBy(0, line.getBoundingClientRect().top - top);
}

// Where there is room beside a summary, it starts with its first sentence chosen.
function chooseFirst(root) {
  for (const lines of root.querySelectorAll(".summary .lines")) {
    if (lines.checkVisibility() && getComputedStyle(lines).display === "grid" && !lines.querySelector("[aria-expanded=true]")) {
      lines.firstElementChild.ariaExpanded = "true";
    }
  }
}

// Puts the rest of an article around a quoted passage, or takes it away again.
function toggleArticle(button) {
  const quote = button.closest("figure").querySelector("blockquote");
  const whole = quote.classList.toggle("article");
  button.ariaPressed = String(whole);
  if (!whole) {
    for (const added of quote.querySelectorAll(".rest")) added.remove();
    quote.removeAttribute("tabindex");
    return;
  }
  const text = button.closest(".view").querySelector(`template[data-document="${button.dataset.document}"]`).content.textContent;
  const [start, end] = button.dataset.passage.split(" ").map(Number);
  const before = text.slice(0, start).split("\n");
  const after = text.slice(end).split("\n");
  const rest = (tag, textContent) => Object.assign(document.createElement(tag), { className: "rest", textContent });
  const passage = quote.firstElementChild;
  passage.prepend(rest("span", before.pop()));
  passage.append(rest("span", after.shift()));
  for (const paragraph of before) passage.before(rest("p", paragraph));
  for (const paragraph of after) quote.append(rest("p", paragraph));
  quote.tabIndex = 0;
  quote.scrollTop = (passage.querySelector("mark") ?? passage.lastElementChild).offsetTop - quote.clientHeight / 3;
}

addEventListener("click", ({ target }) => {
  const line = target.closest(".line");
  if (line && getSelection().isCollapsed) choose(line, true);
  if (target.matches("button.whole")) toggleArticle(target);
});

addEventListener("keydown", (event) => {
  const line = event.target;
  if (!line.matches(".line") || event.altKey || event.ctrlKey || event.metaKey) return;
  const lines = [...line.parentElement.querySelectorAll(".line")];
  const at = lines.indexOf(line);
  const next = lines[{ "Enter": at, " ": at, "ArrowDown": at + 1, "ArrowUp": at - 1, "Home": 0, "End": lines.length - 1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
  choose(next, event.key === "Enter" || event.key === " ");
});

addEventListener("toggle", ({ target }) => chooseFirst(target), true);
addEventListener("DOMContentLoaded", () => chooseFirst(document));
addEventListener("reportadded", () => chooseFirst(document));
