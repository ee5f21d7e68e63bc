// The form. It sends what it holds to the API, and shows the HTML report that comes back.
const $ = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

let held = []; // {name, file}
let offer = { pipelines: [], max_body: Infinity };
let running = new AbortController();

function say(message, isProblem = false) {
  $("status").textContent = message;
  $("status").classList.toggle("problem", isProblem);
}

async function call(path, options) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(`v1/${path}`, { ...options, headers: token ? { Authorization: `Bearer ${token}` } : {} }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server did not answer, or a file has changed since it was added.");
  });
  $("unlock").hidden = response.status !== 401;
  if (response.status === 401) throw new Error(token ? "That is not this server's token." : "Enter the server's token to begin.");
  if (!response.ok) throw new Error(await response.json().then((fault) => fault.error, () => `The server answered ${response.status}.`));
  return response;
}

async function connect() {
  try {
    offer = await (await call("pipelines")).json();
  } catch (error) {
    return say(error.message, true);
  }
  const options = () => offer.pipelines.map(({ name }) => new Option(name));
  $("pipeline").replaceChildren(...options());
  $("rival").replaceChildren($("rival").firstElementChild, ...options());
  say("");
  update();
}

function update() {
  const task = $("task").value;
  for (const label of document.querySelectorAll("[data-task]")) label.hidden = label.dataset.task !== task;
  $("run").textContent = task === "digest" ? "Make the digest" : "Summarize";
  $("forget").hidden = !$("known").files.length;
  const limit = offer.pipelines[$("pipeline").selectedIndex]?.limit;
  $("words").placeholder = limit?.unit === "words" ? limit.size : "";
}

// Files

// As on the command line, a folder's hidden files, references and query are no articles.
const isArticle = (name) => !/(^|\/)\.|(^|\/)refs\/|\/query\.txt$/.test(name);

function hold(added) {
  const key = ({ name, file }) => `${name} ${file.size} ${file.lastModified}`;
  held = [...new Map([...held, ...added.filter(({ name }) => isArticle(name))].map((entry) => [key(entry), entry])).values()];
  $("held").hidden = !held.length;
  $("held-count").textContent = counted(held.length, "file");
  $("held-list").replaceChildren();
  for (const entry of held) {
    const remove = () => {
      held = held.filter((other) => other !== entry);
      hold([]);
    };
    const item = $("held-list").appendChild(make("li"));
    item.append(make("button", { type: "button", textContent: "Remove", ariaLabel: `Remove ${entry.name}`, onclick: remove }), " ", make("bdi", { textContent: entry.name }));
  }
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

async function drop(event) {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
  try {
    hold((await Promise.all(items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesIn(entry) : { name: file.name, file };
    }))).flat());
  } catch (error) {
    say(`What was dropped could not be read: ${error.message}`, true);
  }
}

// Asking

// Returns the form as it is now, so that what is saved later is what was shown.
function snapshot() {
  const pasted = $("pasted").value.split(/^\s*---+\s*$/m).map((text) => text.trim()).filter(Boolean);
  const files = [
    ...held.map(({ name, file }) => ["files", file, name]),
    ...pasted.map((text, i) => ["files", new Blob([text]), `pasted ${i + 1}`]),
  ];
  if (!files.length) throw new Error("Drop some files or paste some articles first.");
  files.push(...[...$("known").files].map((file) => ["known", file, file.name]));
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (size > offer.max_body) throw new Error(`That is ${megabytes(size)}, and this server takes ${megabytes(offer.max_body)}. Remove some files.`);
  const fields = ["words", "query", "perspectives", "since", "top"].filter((id) => !$(id).closest("label").hidden).map((id) => [id, $(id).value.trim()]);
  const task = $("task").value;
  return (pipeline, format, signal) => {
    const body = new FormData();
    for (const part of [["pipeline", pipeline], ["format", format], ...fields, ...files]) body.append(...part);
    return call(task, { method: "POST", body, signal });
  };
}

async function save(ask, pipeline, button, task) {
  const { format } = button.dataset;
  button.disabled = true;
  try {
    const href = URL.createObjectURL(await (await ask(pipeline, format)).blob());
    const today = new Date().toLocaleDateString("sv"); // Sweden writes ISO dates.
    make("a", { href, download: `${task}-${pipeline}-${today}.${format === "markdown" ? "md" : format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    say(error.message, true);
  }
  button.disabled = false;
}

async function resultOf(ask, pipeline, signal) {
  const result = $("result").content.firstElementChild.cloneNode(true);
  const task = $("task").value === "digest" ? "digest" : "summary";
  result.querySelector("strong").textContent = pipeline;
  try {
    const report = await (await ask(pipeline, "html", signal)).text();
    result.append(new DOMParser().parseFromString(report, "text/html").querySelector(".report"));
    for (const button of result.querySelectorAll(".save button")) button.onclick = () => save(ask, pipeline, button, task);
  } catch (error) {
    result.querySelector(".save").remove();
    result.append(make("p", { className: "problem", role: "alert", textContent: error.message }));
  }
  return result;
}

async function run(event) {
  event.preventDefault();
  let ask;
  try {
    ask = snapshot();
  } catch (error) {
    return say(error.message, true);
  }
  running.abort();
  const { signal } = (running = new AbortController());
  $("cancel").hidden = false;
  say("Working…");
  const pipelines = [$("pipeline").value, $("rival").value].filter(Boolean);
  const results = await Promise.all(pipelines.map((pipeline) => resultOf(ask, pipeline, signal)));
  if (signal.aborted) return;
  $("cancel").hidden = true;
  say("");
  $("results").replaceChildren(...results);
  dispatchEvent(new Event("reportadded"));
  results[0].focus({ preventScroll: true });
  results[0].scrollIntoView();
}

$("ask").onsubmit = run;
$("ask").onchange = update;
$("cancel").onclick = () => {
  running.abort();
  $("cancel").hidden = true;
  say("Cancelled.");
};
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", $("token").value.trim());
  connect();
};
for (const id of ["files", "folder"]) {
  $(`choose-${id}`).onclick = () => $(id).click();
  $(id).onchange = () => {
    hold([...$(id).files].map((file) => ({ name: file.webkitRelativePath || file.name, file })));
    $(id).value = "";
  };
}
$("clear").onclick = () => {
  held = [];
  hold([]);
};
$("forget").onclick = () => {
  $("known").value = "";
  update();
};
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", drop);
update();
connect();
