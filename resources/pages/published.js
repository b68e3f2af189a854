// The published page: choosing an empire, and turning its forms into order codes.
(async () => {
  const choose = document.getElementById("choose");
  if (!choose) return;
  const dialog = document.getElementById("code");
  const message = dialog.querySelector("textarea");
  const copy = document.getElementById("copy");

  const bytes = Uint8Array.from(atob(choose.dataset.packed), (each) => each.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const empires = new DOMParser().parseFromString(await new Response(unpacked).text(), "text/html");
  document.getElementById("needs-script").remove();
  choose.parentElement.hidden = false;

  function showEmpire() {
    const part = empires.getElementById(`empire-${choose.value}`);
    document.getElementById("chosen").replaceChildren(part ? part.content.cloneNode(true) : "");
  }

  // A form's sentence names its fields in braces, as in "claims {tile}".
  function sentence(form) {
    const answers = new FormData(form);
    const said = (whole, name) => {
      if (!form.elements[name]) return name === "planetstrike" ? "" : whole;
      const ticked = name !== "tile" && form.querySelector(`[name=${name}]:checked`);
      return ticked ? ticked.labels[0].lastChild.textContent : (answers.get(name) ?? "");
    };
    return form.dataset.says.replace(/\{(tile|building|winner|planetstrike)\}/g, said).trim();
  }

  choose.addEventListener("change", showEmpire);
  showEmpire();

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    form.querySelector(".notice")?.remove();
    try {
      message.value = `${sentence(form)}. ${orderCode(form.dataset.code, new FormData(form))}`;
      copy.textContent = "Copy";
      document.getElementById("code-title").textContent =
        "sealed" in form.dataset
          ? "Send this to the organiser alone"
          : "Post this in the club's chat";
      dialog.showModal();
    } catch (error) {
      const notice = document.createElement("p");
      Object.assign(notice, { className: "notice bad", role: "alert", textContent: error.message });
      form.append(notice);
    }
  });

  // The newer clipboard API is not offered to a page on plain HTTP.
  copy.addEventListener("click", () => {
    message.select();
    copy.textContent = document.execCommand("copy") ? "Copied" : "Select the text and copy it";
  });
  document.getElementById("close").addEventListener("click", () => dialog.close());
})();
