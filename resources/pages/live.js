// Keeps a served page up to date, and leaves alone any form that the player is filling in.
(() => {
  const ASK_EVERY = 1000; // Milliseconds.
  const PATIENCE = 5000;
  const main = document.querySelector("main");
  let revision = document.body.dataset.revision;

  const source = (section) => section.outerHTML.replace(/name="revision" value="\d+"/g, "");
  const shown = new Map([...main.children].map((section) => [section.id, source(section)]));
  const inUse = (section) =>
    section.querySelector("[data-edited], :is(input, select, textarea):focus");

  function replace(old, fresh) {
    const opened = [...old.querySelectorAll("details")].map((each) => each.open);
    fresh.querySelectorAll("details").forEach((each, at) => (each.open = opened[at] ?? each.open));
    const { scrollLeft, scrollTop } = old.querySelector(".pan") ?? {};
    old.replaceWith(fresh);
    fresh.querySelector(".pan")?.scrollTo(scrollLeft, scrollTop);
  }

  function merge(sections) {
    const wanted = new Set(sections.map((each) => each.id));
    for (const old of [...main.children]) if (!wanted.has(old.id)) old.remove();
    let previous = null;
    for (const fresh of sections) {
      const old = document.getElementById(fresh.id);
      const text = source(fresh);
      if (!old || (text !== shown.get(fresh.id) && !inUse(old))) {
        shown.set(fresh.id, text);
        if (old) replace(old, fresh);
        else if (previous) previous.after(fresh);
        else main.prepend(fresh);
      }
      previous = document.getElementById(fresh.id);
    }
  }

  async function get(address) {
    const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
    if (answer.status >= 500) throw new Error(answer.statusText);
    return answer;
  }

  async function catchUp() {
    if ((await (await get("/revision")).text()) === revision) return;
    const answer = await get(location.pathname);
    if (!answer.ok) return location.replace(location.pathname); // The page then says why.
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    revision = page.body.dataset.revision;
    merge([...page.querySelector("main").children]);
  }

  async function watch() {
    if (!document.hidden) {
      document.getElementById("offline").hidden = await catchUp().then(() => true, () => false);
    }
    setTimeout(watch, ASK_EVERY);
  }

  document.addEventListener("input", (event) => event.target.form?.setAttribute("data-edited", ""));
  setTimeout(watch, ASK_EVERY);
})();
