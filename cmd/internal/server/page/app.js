// The form. One request gives a result in every format, so what is saved is what is shown.
let offer = null; // What the server offers, once it has said.
let running = new AbortController();

const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const offered = (id) => offer?.pipelines.find(({ name }) => name === $(id).value);

async function connect() {
  offer = await call("pipelines");
  for (const select of [$("pipeline"), $("rival")]) {
    const chosen = select.value;
    select.replaceChildren(...select.querySelectorAll("[value='']"), ...offer.pipelines.map(({ name }) => new Option(name, name, false, name === chosen)));
  }
  update();
}

function update() {
  const task = $("task").value;
  for (const field of document.querySelectorAll("[data-task]")) field.hidden = field.dataset.task !== task;
  $("run").textContent = task === "digest" ? "Make the digest" : "Summarize";
  for (const id of ["pipeline", "rival"]) $(id).closest(".field").querySelector(".about").textContent = offered(id)?.description ?? "";
  const limit = offered("pipeline")?.limit;
  $("words").placeholder = limit?.unit === "words" ? limit.size : "";
}

const isFrontMatter = (text) => /^(title|headline|date|source|author|url|lang|language)\s*:/im.test(text) && text.split("\n").every((line) => /^([\w-]+\s*:|[\s#-]|$)/.test(line));

// Lines of dashes part articles, except those around an article's front matter.
function pastedArticles() {
  const pieces = $("pasted").value.split(/^[ \t]*---+[ \t]*$/m).map((text) => text.trim());
  const texts = [];
  for (let i = 0; i < pieces.length; i++) {
    const opensArticle = i > 0 && pieces[i + 1] && isFrontMatter(pieces[i]);
    texts.push(opensArticle ? `---\n${pieces[i]}\n---\n${pieces[++i]}` : pieces[i]);
  }
  return texts.filter(Boolean);
}

function optionParts() {
  return ["query", "words", "perspectives", "since", "top"].filter((id) => $(id).checkVisibility()).map((id) => {
    if (!$(id).validity.valid) throw new Problem(id, id === "since" ? "Give a whole date, or none." : "Give a whole number from 1 to 1,000,000, or none.");
    return [id, $(id).value.trim()];
  });
}

async function fileParts() {
  await Promise.all([articles.screen(), known.screen()]);
  const pasted = pastedArticles().map((text, i) => ["files", new Blob([text]), `pasted ${i + 1}`]);
  const size = pasted.reduce((sum, [, blob]) => sum + blob.size, articles.size + known.size);
  if (size > offer.max_body) throw new Problem("files", `That is ${megabytes(size)}, and this server takes ${megabytes(offer.max_body)}. Remove some files.`);
  const parts = [...await articles.parts(), ...pasted];
  if (!parts.length) throw new Problem("files", "Drop some files or paste some articles first.");
  return [...parts, ...await known.parts()];
}

function save(text, download) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function resultOf(task, pipeline, parts, signal) {
  const body = new FormData();
  for (const part of [["pipeline", pipeline], ["format", "all"], ...parts]) body.append(...part);
  const formats = await call(task, { method: "POST", body, signal });
  const result = $("result").content.firstElementChild.cloneNode(true);
  result.querySelector("strong").textContent = pipeline;
  result.append(new DOMParser().parseFromString(formats.html, "text/html").querySelector(".report"));
  const today = new Date().toLocaleDateString("sv"); // Sweden writes ISO dates.
  for (const button of result.querySelectorAll(".save button")) {
    const { format, extension } = button.dataset;
    button.onclick = () => save(formats[format], `${task === "digest" ? task : "summary"}-${pipeline}-${today}.${extension}`);
  }
  return result;
}

// Returns the results of the pipelines that gave one, and the problem of any that did not.
async function ask(signal) {
  const [task, options] = [$("task").value, optionParts()];
  if (!offer) await connect();
  const parts = [...options, ...await fileParts()];
  const chosen = ["pipeline", "rival"].filter((id) => $(id).value);
  const outcomes = await Promise.allSettled(chosen.map((id) => resultOf(task, $(id).value, parts, signal)));
  const results = outcomes.flatMap(({ value }) => value ?? []);
  const failed = outcomes.findIndex(({ reason }) => reason);
  const problem = outcomes[failed]?.reason;
  return { results, problem: problem && results.length ? new Problem(chosen[failed], problem.message) : problem };
}

async function run(event) {
  event.preventDefault();
  running.abort();
  const { signal } = (running = new AbortController());
  hush($("ask"));
  $("cancel").hidden = false;
  say("run", "Working…");
  const { results = [], problem } = await ask(signal).catch((problem) => ({ problem }));
  if (signal.aborted) return;
  $("cancel").hidden = true;
  hush($("ask"));
  if (results.length) {
    $("results").replaceChildren(...results);
    dispatchEvent(new Event("reportadded"));
    results[0].focus({ preventScroll: true });
    results[0].scrollIntoView();
  } else if ($("results").firstChild) {
    say("run", "The result below is from the last run that worked.");
  }
  if (problem) complain(problem);
}

$("ask").onsubmit = run;
$("ask").onchange = update;
$("ask").oninput = ({ target }) => hush(target.closest(".field"));
$("cancel").onclick = () => {
  running.abort();
  $("cancel").hidden = true;
  say("run", "Cancelled.");
};
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  const token = $("token").value.trim();
  if (!/^[!-~]+$/.test(token)) return complain(new Problem("token", "A token is letters, digits and signs, with no space."));
  sessionStorage.setItem("token", token);
  hush(document.body);
  connect().then(() => Promise.all([articles.screen(), known.screen()])).catch(complain);
};
update();
connect().catch(complain);
