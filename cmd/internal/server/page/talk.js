// Talking to the user and to the server. The page's scripts are joined into one module, this one first.
const $ = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

// A Problem is an error about the control that has the id `field`.
class Problem extends Error {
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

function hush(within) {
  for (const message of within.querySelectorAll(".message")) message.remove();
  for (const control of [within, ...within.querySelectorAll("[aria-invalid]")]) control.removeAttribute("aria-invalid");
}

// Puts a message beside a control, in place of any before it.
function say(id, text, properties = { className: "message", role: "status" }) {
  const field = $(id).closest(".field");
  hush(field);
  return field.appendChild(make("p", { ...properties, textContent: text }));
}

function complain({ field, message }) {
  const id = $(field)?.checkVisibility() ? field : "run";
  say(id, message.charAt(0).toUpperCase() + message.slice(1).replace(/([^.?])$/, "$1."), { className: "message problem", role: "alert" });
  $(id).ariaInvalid = "true";
  $(id).focus({ preventScroll: true });
  $(id).closest(".field").scrollIntoView({ block: "nearest" });
}

// Returns the JSON that the API answers.
async function call(path, options = {}) {
  const token = sessionStorage.getItem("token");
  const headers = { ...options.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`v1/${path}`, { ...options, headers }).catch(() => {
    throw new Problem("run", "The server did not answer. Start it again, and try once more.");
  });
  $("unlock").hidden = response.status !== 401;
  if (response.status === 401) throw new Problem("token", token ? "That is not this server's token." : "Enter the server's token to begin.");
  const answer = await response.json().catch(() => ({ error: `The server answered ${response.status}, and not as msum does.` }));
  if (answer.error) throw new Problem(answer.field, answer.error);
  return answer;
}
