// A Tray holds the files that were chosen for it or dropped on it.
class Tray {
  #held = []; // {name, file}
  #passedOver = new Map(); // reasons by name

  constructor(id) {
    this.id = id;
    this.box = $(id);
    for (const input of this.box.querySelectorAll("input")) {
      input.previousElementSibling.onclick = () => input.click();
      input.onchange = () => {
        receive(this, [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file })));
        input.value = "";
      };
    }
    this.box.querySelector(".clear").onclick = () => this.#keep(() => false);
  }

  get #wanted() {
    return this.#held.filter(({ name }) => !this.#passedOver.has(name));
  }

  get size() {
    return this.#wanted.reduce((sum, { file }) => sum + file.size, 0);
  }

  // A file takes the place of one of its name, which may have been edited since.
  async add(added) {
    const names = new Set(added.map(({ name }) => name));
    const replaced = this.#held.filter(({ name }) => names.has(name)).length;
    this.#held = [...this.#held.filter(({ name }) => !names.has(name)), ...added];
    hush(this.box);
    if (replaced) say(this.id, `Replaced ${counted(replaced, "file")} of the same name.`);
    await this.screen().catch(() => this.#show()); // A locked server is asked again at the run.
  }

  // The server says which files of a folder are no articles, by the rule of the command line.
  async screen() {
    const body = JSON.stringify({ names: this.#held.map(({ name }) => name) });
    const answer = this.#held.length ? await call("files", { method: "POST", body, headers: { "Content-Type": "application/json" } }) : {};
    this.#passedOver = new Map(answer.passed_over?.map(({ name, reason }) => [name, reason]));
    this.#show();
  }

  // Returns the parts of a form. A browser will not read a file that has changed, so such a one is dropped.
  async parts() {
    const changed = [];
    const parts = await Promise.all(this.#wanted.map(async (entry) => {
      const bytes = await entry.file.arrayBuffer().catch(() => null);
      if (bytes?.byteLength !== entry.file.size) changed.push(entry);
      return [this.id, new Blob([bytes]), entry.name];
    }));
    if (!changed.length) return parts;
    this.#keep((entry) => !changed.includes(entry));
    const names = changed[0].name + (changed.length > 1 ? ` and ${changed.length - 1} more` : "");
    throw new Problem(this.id, `Changed or moved since being added, and so taken off the list: ${names}. Add it again, or go on without.`);
  }

  #keep(test) {
    this.#held = this.#held.filter(test);
    hush(this.box);
    this.#show();
  }

  #show() {
    const passed = this.#held.length - this.#wanted.length;
    this.box.querySelector(".held").hidden = !this.#held.length;
    this.box.querySelector("summary").textContent = counted(this.#wanted.length, "file") + (passed ? `, and ${passed} passed over` : "");
    const list = this.box.querySelector("ul");
    list.replaceChildren();
    for (const entry of this.#held) {
      const onclick = () => {
        this.#keep((other) => other !== entry);
        this.screen().catch(complain);
      };
      list.appendChild(make("li")).append(
        make("button", { type: "button", textContent: "Remove", ariaLabel: `Remove ${entry.name}`, onclick }), " ",
        make("bdi", { textContent: entry.name }), make("small", { textContent: this.#passedOver.get(entry.name) ?? "" }));
    }
  }
}

const articles = new Tray("files");
const known = new Tray("known");

// What msum saved is never news, so it goes to "Already known" wherever it was put.
async function receive(tray, added) {
  if (!added.length) return complain(new Problem(tray.id, "There is no file in that."));
  const isSaved = async ({ name, file }) => /^[^/]*\.json$/i.test(name) && /"signature": ?"msum:/.test(await file.slice(0, 2 ** 16).text());
  const saved = tray === known ? [] : await Promise.all(added.map((entry) => isSaved(entry).catch(() => false)));
  await tray.add(added.filter((_, i) => !saved[i]));
  if (!saved.includes(true)) return;
  await known.add(added.filter((_, i) => saved[i]));
  say(tray.id, "What msum saved earlier was put under “Already known”.");
}

async function filesIn(entry) {
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), file: await new Promise((...settle) => entry.file(...settle)) }];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length;) {
    found.push(await Promise.all(batch.map(filesIn)));
  }
  return found.flat(2);
}

// What is dropped anywhere but on "Already known" is articles.
const trayAt = (target) => (target.closest?.("#known") ? known : articles);
// Text that is dropped on a box for text is the browser's to place.
const isOurs = ({ target, dataTransfer }) => dataTransfer.types.includes("Files") || !target.matches?.("textarea, input");

function highlight(tray) {
  for (const other of [articles, known]) other.box.classList.toggle("dragging", other === tray);
}

async function drop(event) {
  highlight(null);
  if (!isOurs(event)) return;
  event.preventDefault();
  const tray = trayAt(event.target);
  const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
  if (!items.length) {
    const isLink = event.dataTransfer.types.includes("text/uri-list");
    return complain(new Problem(tray.id, isLink ? "This page fetches no links. Save the article, and drop the file." : "That is no file. Text goes in the box for pasting."));
  }
  try {
    await receive(tray, (await Promise.all(items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesIn(entry) : { name: file.name, file };
    }))).flat());
  } catch (error) {
    complain(new Problem(tray.id, `What was dropped could not be read: ${error.message}`));
  }
}

addEventListener("dragover", (event) => {
  if (!isOurs(event)) return;
  event.preventDefault();
  highlight(trayAt(event.target));
});
addEventListener("dragleave", () => highlight(null));
addEventListener("drop", drop);
