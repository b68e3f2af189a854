// Keeps a served page up to date and sends its forms, leaving alone any other that is half filled in.
(() => {
  const ASK_EVERY = 1000; // Milliseconds.
  const PATIENCE = 5000;
  const NOT_SENT = "The organiser's computer did not answer. Send this again when it is back.";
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

  const parse = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");

  function show(page, notice) {
    revision = page.body.dataset.revision;
    merge([...page.querySelector("main").children]);
    if (!notice) return;
    document.getElementById("notice")?.remove();
    main.before(notice);
  }

  async function send(form, button) {
    const answers = new FormData(form, button);
    const body = form.enctype === "multipart/form-data" ? answers : new URLSearchParams(answers);
    const answer = await fetch(form.action, { method: "POST", body });
    if (new URL(answer.url).pathname !== location.pathname) return location.assign(answer.url);
    const page = await parse(answer);
    if (!page.body.dataset.revision) return warn(form, page.querySelector(".lead").textContent);
    history.replaceState(null, "", answer.url);
    form.closest("main > *")?.remove();
    document.getElementById("notice")?.remove();
    show(page, page.getElementById("notice"));
    scrollTo(0, 0);
  }

  function warn(form, textContent) {
    const notice = document.createElement("p");
    form.append(Object.assign(notice, { className: "notice bad", role: "alert", textContent }));
  }

  async function catchUp() {
    if ((await (await get("/revision")).text()) === revision) return;
    const answer = await get(location.pathname + location.search);
    if (!answer.ok) return location.replace(location.pathname); // The page then says why.
    const page = await parse(answer);
    show(page, page.querySelector("#notice.bad")); // What was saved has since been undone.
  }

  async function watch() {
    if (!document.hidden) {
      document.getElementById("offline").hidden = await catchUp().then(() => true, () => false);
    }
    setTimeout(watch, ASK_EVERY);
  }

  document.addEventListener("input", (event) => event.target.form?.setAttribute("data-edited", ""));
  document.addEventListener("submit", (event) => {
    const form = event.target;
    event.preventDefault();
    form.querySelector(".notice")?.remove();
    send(form, event.submitter).catch(() => warn(form, NOT_SENT));
  });
  setTimeout(watch, ASK_EVERY);
})();
