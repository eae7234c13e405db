const alert = Object.assign(document.createElement("p"), { role: "alert" });
let last = Promise.resolve();

async function send(path, input) {
  const response = await fetch(`/api/boards${path}`, input && { method: "POST", body: JSON.stringify(input) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  alert.remove();
  return answer;
}

/** Resolves to the server's answer, or shows why there is none. Calls go one at a time, so answers come in order. */
export function call(path, input) {
  last = last
    .then(() => send(path, input))
    .catch((error) => {
      alert.textContent = error.message;
      (document.querySelector("dialog[open] form") ?? document.querySelector("form")).after(alert);
    });
  return last;
}
