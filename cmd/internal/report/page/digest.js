"use strict";
// A digest's filter and the links to its stories. A page may hold two digests, so all is looked up within one.

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// Shows the stories that have every word typed, in their text or among their articles' titles and outlets.
function filterStories(input) {
  const digest = input.closest(".digest");
  const words = folded(input.value).split(/\s+/).filter(Boolean);
  const links = digest.querySelectorAll(".contents li");
  const stories = [...digest.querySelectorAll(".story")];
  for (const [i, item] of [...stories, ...digest.querySelectorAll(".foreign li")].entries()) {
    const parts = item.matches(".story") ? item.querySelectorAll(":scope > :not(details), .timeline cite, .timeline .facts") : [item];
    item.searched ??= folded([...parts].map((part) => part.textContent).join(" "));
    item.hidden = !words.every((word) => item.searched.includes(word));
    if (links[i]) links[i].hidden = item.hidden;
  }
  for (const section of digest.querySelectorAll(".stories > section")) {
    section.hidden = words.length > 0 && !section.querySelector(":is(.story, :scope > ul > li):not([hidden])");
  }
  digest.querySelector(".found").textContent = words.length ? `${stories.filter((story) => !story.hidden).length} of ${stories.length} stories` : "";
}

function goTo(digest, hash) {
  const target = /^#[\w-]+$/.test(hash) && digest?.querySelector(hash);
  if (!target) return;
  if (!target.checkVisibility()) {
    const input = digest.querySelector(".filter");
    input.value = "";
    filterStories(input);
  }
  target.querySelector(":scope > details")?.toggleAttribute("open", true);
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

// The address names the story opened last, and the history holds all that are open, for a reload.
function rememberOpen(story) {
  const open = [...document.querySelectorAll(".story:has(> details[open])")].map(({ id }) => id);
  const named = [story.id, location.hash.slice(1)].find((id) => open.includes(id));
  history.replaceState({ open }, "", named ? `#${named}` : location.href.split("#")[0]);
}

addEventListener("input", ({ target }) => target.matches(".filter") && filterStories(target));

addEventListener("click", (event) => {
  const link = event.target.closest(".digest a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(history.state, "", link.hash);
  goTo(link.closest(".digest"), link.hash);
});

addEventListener("toggle", ({ target }) => target.matches(".story > details") && rememberOpen(target.parentElement), true);
addEventListener("hashchange", () => goTo(document.querySelector(".digest"), location.hash));
addEventListener("DOMContentLoaded", () => {
  for (const id of history.state?.open ?? []) document.getElementById(id)?.querySelector("details").toggleAttribute("open", true);
  goTo(document.querySelector(".digest"), location.hash);
});
